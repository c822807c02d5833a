package dev.triage.cli.common;

import dev.triage.ports.in.Caller;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.in.UseCaseFactory;
import dev.triage.ports.in.UseCases;
import dev.triage.ports.out.ConfigFileReader;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * All that a command has of the process around it.
 *
 * @param out for data
 * @param err for progress and messages
 * @param errIsTerminal whether a person watches {@code err}
 */
public record CliEnvironment(
        Map<String, String> env,
        Path directory,
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        boolean errIsTerminal,
        StopSignal stop,
        UseCaseFactory engine,
        ConfigFileReader files,
        LogFormat logFormat) {

    /** One that is typed in the wrong place is quoted as an unknown argument, or as a missing file. */
    private static final Pattern URL_WITH_PASSWORD =
            Pattern.compile("(?i)postgres(?:ql)?:/+(?:[^\\s:/?]+:(?!\\d+/)\\S*@|\\S*password=).*");

    public CliEnvironment(
            Map<String, String> env,
            Path directory,
            InputStream in,
            PrintWriter out,
            PrintWriter err,
            boolean errIsTerminal,
            StopSignal stop,
            UseCaseFactory engine,
            ConfigFileReader files) {
        this(env, directory, in, out, err, errIsTerminal, stop, engine, files, LogFormat.TEXT);
    }

    /** A program reads these logs, so no progress bar is drawn. */
    public CliEnvironment withJsonLog() {
        return new CliEnvironment(env, directory, in, out, err, false, stop, engine, files, LogFormat.JSON);
    }

    /** Prints a message, which may quote a report or a model. */
    public void say(String message) {
        log("info", message);
    }

    /** For something that went wrong, while the command goes on. */
    public void warn(String message) {
        log("warn", message);
    }

    /** For what ends the command. */
    public void error(String message) {
        log("error", message);
    }

    private void log(String level, String message) {
        out.flush();
        err.println(logFormat.line(level, URL_WITH_PASSWORD.matcher(message).replaceAll("(a URL with a password)")));
        err.flush();
    }

    public UseCases useCases(String command, String ledger) {
        return engine.forLedger(ledger, new Caller("`triage " + command + "`", env, directory, stop, this::say));
    }

    public String readText(Path file) {
        return files.read(file);
    }

    public String readStdin() {
        return files.read(in, "Standard input");
    }

    public Path path(String name) {
        return directory.resolve(name).normalize();
    }

    /** A variable's value, unless it is unset or blank. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(env.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** The environment holds the API key. */
    @Override
    public String toString() {
        return "Shell in " + directory;
    }
}
