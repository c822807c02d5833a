package dev.triage.app.cli;

import dev.triage.ports.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The reports that a user names for a command that changes them. */
public final class ReportNames {
    @Parameters(paramLabel = "KEY", description = "A report's key.")
    List<String> keys = new ArrayList<>();

    @Option(
            names = "--id",
            paramLabel = "ID",
            order = 2,
            description = "A report_id, where a key belongs to several reports. May repeat.")
    List<Long> ids = new ArrayList<>();

    public Optional<Choice.Named> choice() {
        return keys.isEmpty() && ids.isEmpty() ? Optional.empty() : Optional.of(new Choice.Named(keys, ids));
    }
}
