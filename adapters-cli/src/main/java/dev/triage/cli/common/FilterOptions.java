package dev.triage.cli.common;

import dev.triage.domain.FailureKind;
import dev.triage.domain.When;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The one set of filters, for every command that picks reports. */
public final class FilterOptions {
    @Option(
            names = "--state",
            paramLabel = "STATE",
            split = ",",
            order = 5,
            description = "Only reports in these states, such as pending, resolved or failed.")
    Set<ReportState> states = EnumSet.noneOf(ReportState.class);

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            split = ",",
            order = 5,
            description = "Only reports whose last failure is of these kinds, such as refused.")
    Set<FailureKind> kinds = EnumSet.noneOf(FailureKind.class);

    @Option(
            names = "--where",
            paramLabel = "FIELD=VALUE",
            order = 5,
            converter = FieldValue.Converter.class,
            description =
                    "Only tickets with this value, as in needs_human=true. May repeat: every field must match, with any of its values.")
    List<FieldValue> where = new ArrayList<>();

    @Option(
            names = "--since",
            paramLabel = "WHEN",
            order = 5,
            converter = WhenConverter.class,
            description = "Only reports last tried since then: a date, a time, or an age such as 24h or 90d.")
    @Nullable
    When since;

    @Option(
            names = "--before",
            paramLabel = "WHEN",
            order = 5,
            converter = WhenConverter.class,
            description = "Only reports last tried before then.")
    @Nullable
    When before;

    @Option(
            names = "--run",
            paramLabel = "N|last",
            order = 5,
            converter = RunConverter.class,
            description = "Only reports last tried in that run.")
    @Nullable
    Long run;

    @Option(
            names = "--task",
            paramLabel = "N",
            order = 5,
            converter = OptionValues.OneOrMore.class,
            description = "Only reports last tried under that version of the task.")
    @Nullable
    Integer task;

    @Option(names = "--open", order = 5, description = "Only reports that are not closed in their tracker.")
    boolean open;

    @Option(names = "--unreviewed", order = 5, description = "Only tickets that nobody has reviewed.")
    boolean unreviewed;

    public ReportFilter filter() {
        return ReportFilter.builder()
                .states(states)
                .kinds(kinds)
                .where(FieldValue.byField(where))
                .since(since)
                .before(before)
                .run(run)
                .task(task)
                .open(open)
                .unreviewed(unreviewed)
                .build();
    }

    static final class RunConverter implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            if (text.equalsIgnoreCase("last")) {
                return ReportFilter.LAST_RUN;
            } else if (text.matches("\\d{1,18}")) {
                return Long.valueOf(text);
            }
            throw new TypeConversionException("'" + text + "' is not a run's number, or last");
        }
    }
}
