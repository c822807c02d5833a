package dev.triage.cli.common;

import static java.util.Objects.requireNonNull;

import dev.triage.cli.render.OutputFormat;
import dev.triage.ports.in.UseCaseFactory;
import dev.triage.ports.in.UseCases;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command. */
public final class CommonOptions {
    @Option(
            names = "--db",
            paramLabel = "DB",
            order = 900,
            description = "The ledger's folder, or a jdbc:postgresql: URL (default: triage-db).")
    @Nullable
    String db;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 901,
            description = "table (default), json, jsonl or csv.")
    @Nullable
    OutputFormat format;

    /** {@code SettingsDefaultProvider} reads it from the parser. */
    @Option(names = "--config", paramLabel = "FILE", order = 902, description = "The settings (default: triage.yml).")
    @Nullable
    String config;

    /** {@code JsonLogging} reads it, before the parser does. */
    @Option(
            names = "--log-format",
            paramLabel = "FORMAT",
            order = 903,
            description = "Of messages: text (default), or json for one object a line.")
    @Nullable
    LogFormat logFormat;

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    private String ledgerName = "URL";

    public OutputFormat format() {
        return Objects.requireNonNullElse(format, OutputFormat.TABLE);
    }

    /** Whether an option or a setting chose the format. */
    public boolean hasFormat() {
        return format != null;
    }

    public UseCases useCases(CliEnvironment cli) {
        UseCases useCases = cli.useCases(requireNonNull(command).name(), Objects.requireNonNullElse(db, "triage-db"));
        ledgerName = useCases.ledgerName();
        return useCases;
    }

    /** Whether the command line itself chose the format. */
    public boolean hasTypedFormat() {
        return requireNonNull(command).commandLine().getParseResult().hasMatchedOption("format");
    }

    /** A command for the user to run next, on this ledger. A URL is shown without its password. */
    public String suggest(String command) {
        return "triage " + command + (db == null ? "" : " --db " + quoted(UseCaseFactory.isUrl(db) ? ledgerName : db));
    }

    /** As one word of a shell. */
    public static String quoted(String word) {
        return word.matches("[\\w./:@=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
