package dev.triage.cli.common;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An argument such as {@code needs_human=true}. */
public record FieldValue(String field, String value) {
    public static Map<String, List<String>> byField(List<FieldValue> arguments) {
        return arguments.stream()
                .collect(Collectors.groupingBy(
                        FieldValue::field, Collectors.mapping(FieldValue::value, Collectors.toList())));
    }

    public static final class Converter implements ITypeConverter<FieldValue> {
        @Override
        public FieldValue convert(String text) {
            String[] parts = text.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new TypeConversionException("'" + text + "' is not a field and a value, as in needs_human=true");
            }
            return new FieldValue(parts[0].strip(), parts[1].strip());
        }
    }
}
