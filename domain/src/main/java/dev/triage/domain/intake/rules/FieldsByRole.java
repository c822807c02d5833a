package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher.FieldMeaning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A record's fields by role, each role's in the order of the table, so that the order of columns does not matter. */
final class FieldsByRole {
    record RankedField(String name, int rank, String text) {}

    private static final Comparator<RankedField> BEST_FIRST = Comparator.comparingInt(RankedField::rank);

    private final Map<FieldRole, List<RankedField>> byRole = new EnumMap<>(FieldRole.class);
    private final List<RecordField> unknown = new ArrayList<>();

    FieldsByRole(SourceRecord record, FieldNameMatcher names, UnaryOperator<String> htmlToText)
            throws RecordRefusedException {
        long length = 0;
        for (RecordField field : record.fields()) {
            FieldMeaning meaning = names.meaningOf(field);
            if (meaning == null) {
                unknown.add(field);
            } else {
                length += field.value().length();
                if (length > SourceRecord.MAX_LENGTH) { // A workbook's cells can all share one long text.
                    throw new RecordRefusedException(SourceRecord.TOO_LARGE);
                }
                byRole.computeIfAbsent(meaning.role(), role -> new ArrayList<>(2))
                        .add(new RankedField(field.name(), meaning.rank(), TextNormalizer.normalize(field.value())));
            }
        }
        boolean html = has(FieldRole.WORK_ITEM);
        byRole.forEach((role, values) -> {
            values.sort(BEST_FIRST);
            if (html && role != FieldRole.TITLE) {
                values.replaceAll(value -> new RankedField(value.name(), value.rank(), htmlToText.apply(value.text())));
            }
        });
    }

    /** Whether the record has such a field, even an empty one. */
    boolean has(FieldRole role) {
        return byRole.containsKey(role);
    }

    List<RankedField> values(FieldRole role) {
        return byRole.getOrDefault(role, List.of());
    }

    /** A role's different texts, without empty ones and the dashes that Bugzilla writes for none. */
    List<String> texts(FieldRole role) {
        if (!has(role)) {
            return List.of();
        }
        List<String> texts = new ArrayList<>(2);
        for (RankedField value : values(role)) {
            String text = value.text();
            if (!text.isEmpty() && (role.isText() || !(text.equals("--") || text.equals("---")))) {
                texts.add(text);
            }
        }
        return texts.size() < 2 ? texts : List.copyOf(new LinkedHashSet<>(texts));
    }

    /** The text of a role's best field that has any, else nothing. */
    String first(FieldRole role) {
        List<String> texts = texts(role);
        return texts.isEmpty() ? "" : texts.get(0);
    }

    List<RecordField> unknown() {
        return unknown;
    }
}
