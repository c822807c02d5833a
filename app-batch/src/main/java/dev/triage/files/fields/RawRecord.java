package dev.triage.files.fields;

import java.util.List;
import java.util.Optional;

/**
 * One row, object or message as a reader found it.
 *
 * @param fields in the file's order; a name may repeat, and a nested one is a path with dots
 */
public record RawRecord(long line, List<Field> fields, Kind kind) {
    public record Field(String name, String value) {}

    public enum Kind {
        /** One of the records of an export. */
        LISTED,
        /** The only record that its file can hold. */
        SINGLE,
        /** A text or a mail, whose reader chose the field names. */
        DOCUMENT
    }

    /** The first value under a name, in any letter case and spacing. */
    public Optional<String> get(String name) {
        String wanted = FieldNames.plain(name);
        return fields.stream()
                .filter(field -> FieldNames.plain(field.name()).equals(wanted))
                .map(Field::value)
                .findFirst();
    }
}
