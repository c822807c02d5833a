package dev.triage.files.fields;

import dev.triage.files.fields.FieldNames.Meaning;
import dev.triage.files.fields.RawRecord.Field;
import dev.triage.files.source.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** A record's fields by role, each role's in the order of the table, so that the order of columns does not matter. */
final class Fields {
    record Value(String name, int rank, String text) {}

    private static final Comparator<Value> BEST_FIRST = Comparator.comparingInt(Value::rank);

    private final Map<Role, List<Value>> byRole = new EnumMap<>(Role.class);
    private final List<Field> unknown = new ArrayList<>();

    Fields(RawRecord record, FieldNames names) throws BadRecord {
        long length = 0;
        for (Field field : record.fields()) {
            Meaning meaning = names.meaningOf(field.name());
            if (meaning == null) {
                unknown.add(field);
            } else {
                length += field.value().length();
                if (length > Limits.RECORD_LENGTH) { // A workbook's cells can all share one long text.
                    throw new BadRecord(record.line(), Limits.TOO_LARGE);
                }
                byRole.computeIfAbsent(meaning.role(), role -> new ArrayList<>(2))
                        .add(new Value(field.name(), meaning.rank(), Tidy.text(field.value())));
            }
        }
        boolean html = has(Role.WORK_ITEM);
        byRole.forEach((role, values) -> {
            values.sort(BEST_FIRST);
            if (html && role != Role.TITLE) {
                values.replaceAll(value -> new Value(value.name(), value.rank(), Html.textIfMarkedUp(value.text())));
            }
        });
    }

    /** Whether the record has such a field, even an empty one. */
    boolean has(Role role) {
        return byRole.containsKey(role);
    }

    List<Value> values(Role role) {
        return byRole.getOrDefault(role, List.of());
    }

    /** A role's different texts, without empty ones and the dashes that Bugzilla writes for none. */
    List<String> texts(Role role) {
        if (!has(role)) {
            return List.of();
        }
        List<String> texts = new ArrayList<>(2);
        for (Value value : values(role)) {
            String text = value.text();
            if (!text.isEmpty() && (role.isText() || !(text.equals("--") || text.equals("---")))) {
                texts.add(text);
            }
        }
        return texts.size() < 2 ? texts : List.copyOf(new LinkedHashSet<>(texts));
    }

    /** The text of a role's best field that has any, else nothing. */
    String first(Role role) {
        List<String> texts = texts(role);
        return texts.isEmpty() ? "" : texts.get(0);
    }

    List<Field> unknown() {
        return unknown;
    }
}
