package dev.triage.ports.audit;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The names of an export's columns, which a sheet comes back with. */
public final class ExportColumns {
    public static final List<String> OWN = List.of("key", "url", "report_id", "change");

    private ExportColumns() {}

    /** A field that is named like one of our own columns, such as {@code key}, becomes {@code ticket_key}. */
    public static String ofField(String field, Set<String> fields) {
        return OWN.contains(field.toLowerCase(Locale.ROOT)) ? unused("ticket_", field, fields) : field;
    }

    /** A report's own column gives way to a field of the same name, and becomes {@code report_title}, for one. */
    public static String ofReport(String column, Set<String> fields) {
        return unused("report_", column, fields);
    }

    private static String unused(String prefix, String name, Set<String> fields) {
        return fields.stream().anyMatch(name::equalsIgnoreCase) ? unused(prefix, prefix + name, fields) : name;
    }
}
