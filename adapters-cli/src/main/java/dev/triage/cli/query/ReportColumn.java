package dev.triage.cli.query;

import dev.triage.cli.common.OptionValues;
import dev.triage.cli.render.OutputFormat;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.ports.audit.ReportEntry;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;

/** A column of the report itself, which an export can add to the ticket's. */
enum ReportColumn implements LowerCaseEnum {
    TITLE,
    STATUS,
    LABELS;

    @Nullable
    Object of(ReportEntry report, OutputFormat format) {
        return switch (this) {
            case TITLE -> report.title();
            case STATUS -> report.facts().status();
            case LABELS ->
                format == OutputFormat.JSON || format == OutputFormat.JSONL ? report.labels() : labelsOf(report);
        };
    }

    static String labelsOf(ReportEntry report) {
        return report.labels().entrySet().stream()
                .map(it -> it.getKey() + ": " + it.getValue())
                .collect(Collectors.joining("; "));
    }

    static final class ColumnConverter implements ITypeConverter<ReportColumn> {
        @Override
        public ReportColumn convert(String text) {
            return OptionValues.label(ReportColumn.class, text);
        }
    }
}
