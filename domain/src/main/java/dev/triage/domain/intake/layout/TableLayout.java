package dev.triage.domain.intake.layout;

import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.ColumnChoice;
import dev.triage.domain.intake.ColumnUse;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.FieldRole;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * The uses of the columns under one set of headers. A column is decided when its first values are seen, and keeps that
 * use for good.
 */
public final class TableLayout {
    private static final int MOST_COLUMNS = 2_000;

    private final String headers;
    private final FieldNameMatcher names;
    private final Map<String, ColumnUse> uses = new LinkedHashMap<>();
    private final Map<String, FieldRole> named = new LinkedHashMap<>();
    private String description = "";

    TableLayout(String headers, FieldNameMatcher names) {
        this.headers = headers;
        this.names = names;
    }

    /** Decides the columns that have their first values in these rows, and gives the choices that are not stored yet. */
    List<ColumnChoice> learn(List<SourceRecord> rows, LongFunction<Optional<ColumnUse>> stored) {
        List<ColumnProfile> columns = newColumns(rows);
        if (columns.isEmpty()) {
            return List.of();
        }
        List<ColumnProfile> open = new ArrayList<>();
        boolean textNamed =
                hasText() || columns.stream().anyMatch(column -> isNamed(column, true) && names.isText(column.name()));
        for (ColumnProfile column : columns) {
            Optional<ColumnUse> earlier = stored.apply(digest(column));
            if (earlier.isPresent()) {
                uses.put(column.name(), earlier.get());
            } else if (isNamed(column, textNamed)) {
                named.put(column.name(), names.roleOf(column.name()).orElseThrow());
            } else {
                open.add(column);
            }
        }
        guess(open, columns, rows);
        if (!hasText()) {
            uses.clear();
            named.clear();
            return List.of();
        }
        if (description.isEmpty()
                || columns.stream().anyMatch(column -> uses.get(column.name()) != ColumnUse.LEFT_OUT)) {
            description = LayoutDescription.of(named, uses);
        }
        return open.stream()
                .map(column -> new ColumnChoice(digest(column), uses.getOrDefault(column.name(), ColumnUse.LEFT_OUT)))
                .toList();
    }

    /** Whether some column gives a title or a body. */
    public boolean hasText() {
        return uses.containsValue(ColumnUse.TITLE)
                || uses.containsValue(ColumnUse.TEXT)
                || named.values().stream().anyMatch(FieldRole::isText);
    }

    /** Says what was guessed, or is empty if the names told all. */
    public String description() {
        return description;
    }

    /** The record, with each guessed column marked with its use. */
    public SourceRecord apply(SourceRecord record) {
        if (uses.isEmpty()) {
            return record;
        }
        List<RecordField> fields = new ArrayList<>(record.fields());
        fields.replaceAll(field -> new RecordField(field.name(), field.value(), uses.get(field.name())));
        return record.withFields(fields);
    }

    private void guess(List<ColumnProfile> open, List<ColumnProfile> columns, List<SourceRecord> rows) {
        // A key or a title that came later would change the reports that were read without it.
        boolean first = uses.isEmpty() && named.size() + open.size() == columns.size();
        if (first && !named.containsValue(FieldRole.ID) && !names.isChosen(FieldRole.ID)) {
            LayoutGuesser.key(open, columns.get(0).name(), rows.size())
                    .ifPresent(key -> uses.put(key.name(), ColumnUse.KEY));
        }
        if (names.isChosen(FieldRole.BODY)) {
            open.forEach(column -> uses.putIfAbsent(column.name(), ColumnUse.LEFT_OUT));
            return;
        }
        if (first && !named.containsValue(FieldRole.TITLE) && !names.isChosen(FieldRole.TITLE)) {
            int reports = columns.stream()
                    .filter(column -> uses.containsKey(column.name()) || named.get(column.name()) == FieldRole.ID)
                    .mapToInt(column -> column.values().size())
                    .max()
                    .orElse(rows.size());
            double wordsInBody = columns.stream()
                    .filter(column -> named.get(column.name()) == FieldRole.BODY)
                    .mapToDouble(ColumnProfile::words)
                    .max()
                    .orElse(Double.MAX_VALUE);
            LayoutGuesser.title(open, reports, wordsInBody).ifPresent(title -> uses.put(title.name(), ColumnUse.TITLE));
        }
        for (ColumnProfile column : open) {
            boolean own = FieldNameMatcher.isTheReportsOwn(column.name());
            uses.putIfAbsent(column.name(), own ? LayoutGuesser.use(column) : ColumnUse.LEFT_OUT);
        }
        if (first
                && !uses.containsValue(ColumnUse.TEXT)
                && rows.get(0).fields().stream().noneMatch(names::isBody)) {
            LayoutGuesser.nestedBody(open).ifPresent(body -> uses.put(body.name(), ColumnUse.TEXT));
        }
    }

    /** A name gives way where it misleads: a column "Bug" of ids, or a column "Comment" that is all the text there is. */
    private boolean isNamed(ColumnProfile column, boolean textNamed) {
        return names.roleOf(column.name())
                .filter(role -> switch (role) {
                    case TITLE, BODY -> !(names.isAmbiguous(column.name()) && column.holds(ValueKind.ID));
                    case ERROR, NOTES, COMMENT -> textNamed;
                    default -> true;
                })
                .isPresent();
    }

    private List<ColumnProfile> newColumns(List<SourceRecord> rows) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (SourceRecord row : rows) {
            for (RecordField field : row.fields()) {
                String name = field.name();
                if (field.value().isBlank() || uses.containsKey(name) || named.containsKey(name)) {
                    continue;
                }
                if (values.containsKey(name) || values.size() + uses.size() + named.size() < MOST_COLUMNS) {
                    values.computeIfAbsent(name, first -> new ArrayList<>())
                            .add(field.value().strip());
                }
            }
        }
        return values.entrySet().stream()
                .map(column -> new ColumnProfile(column.getKey(), column.getValue()))
                .toList();
    }

    private long digest(ColumnProfile column) {
        return TextDigest.of(headers + "\0" + RecordField.plainName(column.name()));
    }
}
