package dev.triage.cli.common;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.When;
import java.time.ZoneId;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** For an option that takes a date, a time or an age. Times are in the zone in which the commands print them. */
public final class WhenConverter implements ITypeConverter<When> {
    @Override
    public When convert(String text) {
        try {
            return When.parse(text, ZoneId.systemDefault());
        } catch (InvalidInput e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
