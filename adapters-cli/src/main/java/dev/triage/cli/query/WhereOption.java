package dev.triage.cli.query;

import dev.triage.ports.ReportFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Picks tickets by their fields. */
final class WhereOption {
    @Option(
            names = "--where",
            paramLabel = "FIELD=VALUE",
            order = 5,
            converter = FieldValueConverter.class,
            description =
                    "Only tickets with this value, as in needs_human=true. May repeat: every field must match, with any of its values.")
    List<FieldValue> conditions = new ArrayList<>();

    record FieldValue(String field, String value) {}

    static final class FieldValueConverter implements ITypeConverter<FieldValue> {
        @Override
        public FieldValue convert(String text) {
            String[] parts = text.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new TypeConversionException("'" + text + "' is not a field and a value, as in needs_human=true");
            }
            return new FieldValue(parts[0].strip(), parts[1].strip());
        }
    }

    ReportFilter filter() {
        return ReportFilter.ALL.withWhere(conditions.stream()
                .collect(Collectors.groupingBy(
                        FieldValue::field, Collectors.mapping(FieldValue::value, Collectors.toList()))));
    }
}
