package dev.triage.ports.in;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The program that uses the engine.
 *
 * @param name what another process is told while this one holds the ledger
 * @param env has the API key, and the other variables that the manual lists
 * @param directory where relative paths start
 * @param notices hears of the database's outages, at any time and on any thread
 * @param mask patterns to mask in every input, beside those of the input's own options
 */
public record Caller(
        String name,
        Map<String, String> env,
        Path directory,
        StopSignal stop,
        Consumer<String> notices,
        List<String> mask) {
    public Caller(String name, Map<String, String> env, Path directory, StopSignal stop, Consumer<String> notices) {
        this(name, env, directory, stop, notices, List.of());
    }

    /** A variable's value, unless it is unset or blank. */
    public Optional<String> variable(String variable) {
        return Optional.ofNullable(env.get(variable)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** Who the audit trail names: {@code TRIAGE_ACTOR}, or else the user of the operating system. */
    public String actor() {
        return variable("TRIAGE_ACTOR").orElseGet(() -> System.getProperty("user.name"));
    }

    public void stopBecause(String why) {
        stop.raise();
        notices.accept(why);
    }

    /** The environment holds the API key. */
    @Override
    public String toString() {
        return name;
    }
}
