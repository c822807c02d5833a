package dev.triage.cli;

import dev.triage.cli.render.OutputFormat;
import dev.triage.db.Database;
import dev.triage.ports.in.UseCases;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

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
    OutputFormat format = OutputFormat.TABLE;

    /** {@link Settings} reads it from the parser. */
    @Option(names = "--config", paramLabel = "FILE", order = 902, description = "The settings (default: triage.yml).")
    @Nullable
    String config;

    public OutputFormat format() {
        return format;
    }

    public UseCases useCases(Shell shell) {
        return Wiring.useCases(shell, Objects.requireNonNullElse(db, "triage-db"));
    }

    public Database database(Shell shell) {
        return Wiring.database(shell, Objects.requireNonNullElse(db, "triage-db"));
    }

    /** A command for the user to run next, on this ledger. */
    public String suggest(String command) {
        return "triage " + command + (db == null ? "" : " --db " + quoted(Wiring.shown(db)));
    }

    /** As one word of a shell. */
    public static String quoted(String word) {
        return word.matches("[\\w./:@=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
