package dev.triage.cli;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Fills in the options that the command line leaves out: from {@code TRIAGE_*}, and then from {@code triage.yml}. */
final class Settings {
    /** The options that describe a set-up. Those that say what to do this once, such as {@code --stale}, cannot be set. */
    static final List<String> NAMES = List.of(
            "db",
            "format",
            "backend",
            "model",
            "schema",
            "instructions",
            "concurrency",
            "timeout",
            "patience",
            "budget",
            "price",
            "tries",
            "max-attempts",
            "corrections",
            "claude",
            "pass-env",
            "source",
            "id-field",
            "title-field",
            "body-field");

    private static final String PREFIX = "TRIAGE_";

    /** Variables that are read elsewhere. */
    private static final List<String> OTHER_VARIABLES = List.of("config", "db-password");

    private final Shell shell;
    private final Map<String, String> origins = new HashMap<>();

    Settings(Shell shell) {
        this.shell = shell;
    }

    /** The arguments, with an option added for each setting that the command takes and was not given. */
    String[] addTo(ParseResult command, String[] args) {
        if (command.commandSpec().findOption("config") == null) {
            return args;
        }
        refuseUnknownVariables(command.commandSpec());
        SettingsFile file = SettingsFile.find(
                shell,
                Optional.<String>ofNullable(command.matchedOptionValue("config", null))
                        .or(() -> shell.variable(variable("config"))));
        List<String> complete = new ArrayList<>(List.of(args));
        for (String name : NAMES) {
            OptionSpec option = command.commandSpec().findOption(name);
            if (option != null && !command.hasMatchedOption(name)) {
                Optional<String> fromVariable = shell.variable(variable(name));
                List<String> values = fromVariable
                        .map(value -> option.isMultiValue() ? List.of(value.split(",")) : List.of(value))
                        .orElseGet(() -> file.values(name, option.isMultiValue()));
                if (!values.isEmpty()) {
                    origins.put(
                            option.longestName(),
                            fromVariable.isPresent()
                                    ? variable(name)
                                    : file.path().toString());
                    complete.addAll(
                            1,
                            values.stream()
                                    .map(value -> "--" + name + "=" + value.strip())
                                    .toList());
                }
            }
        }
        return complete.toArray(String[]::new);
    }

    Optional<String> originOf(@Nullable ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? Optional.ofNullable(origins.get(option.longestName()))
                : Optional.empty();
    }

    /** Only near misses are errors: Kubernetes, for one, makes TRIAGE_PORT for a service of that name. */
    private void refuseUnknownVariables(CommandSpec command) {
        List<String> known =
                Stream.concat(NAMES.stream(), OTHER_VARIABLES.stream()).toList();
        for (String variable : shell.env().keySet()) {
            if (!variable.startsWith(PREFIX)
                    || known.stream().map(Settings::variable).anyMatch(variable::equals)) {
                continue;
            }
            String name =
                    variable.substring(PREFIX.length()).toLowerCase(Locale.ROOT).replace('_', '-');
            OptionSpec option = command.findOption(name);
            if (option != null && !option.usageHelp()) {
                throw new InvalidInput(variable + " is no setting. Give --" + name + " on the command line.");
            }
            Optional<String> meant = Spelling.nearest(name, known)
                    .or(() -> known.stream()
                            .filter(setting -> !setting.equals("db") && name.startsWith(setting + "-"))
                            .findAny());
            if (meant.isPresent()) {
                throw new InvalidInput("Unknown setting " + variable + ". Did you mean " + variable(meant.get()) + "?");
            }
        }
    }

    private static String variable(String name) {
        return PREFIX + name.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
