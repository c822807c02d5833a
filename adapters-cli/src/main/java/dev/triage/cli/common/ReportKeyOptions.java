package dev.triage.cli.common;

import dev.triage.ports.ReportFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The reports that a user names for a command that changes them. */
public final class ReportKeyOptions {
    @Parameters(paramLabel = "KEY", description = "A report's key.")
    List<String> keys = new ArrayList<>();

    @Option(
            names = "--id",
            paramLabel = "ID",
            order = 2,
            description = "A report_id, where a key belongs to several reports. May repeat.")
    List<Long> ids = new ArrayList<>();

    public Optional<ReportFilter> choice() {
        return keys.isEmpty() && ids.isEmpty() ? Optional.empty() : Optional.of(ReportFilter.named(keys, ids));
    }
}
