package dev.triage.cli;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.publish.TrackerOptions;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Fills in the options that the command line leaves out: from {@code TRIAGE_*}, and then from {@code triage.yml}. */
final class SettingsDefaultProvider implements IDefaultValueProvider {
    /** The options that describe a set-up. Those that say what to do this once, such as {@code --stale}, cannot be set. */
    static final List<String> NAMES = List.of(
            "db",
            "format",
            "log-format",
            "notify",
            "notify-where",
            "metrics",
            "backend",
            "provider",
            "model",
            "schema",
            "instructions",
            "duplicates",
            "examples",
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
            "skip",
            "tracker",
            "max-writes",
            "id-field",
            "title-field",
            "body-field",
            "mask");

    private static final String PREFIX = "TRIAGE_";

    /** Variables that are read elsewhere. */
    private static final List<String> OTHER_VARIABLES = List.of("config", "db-password", "actor");

    /** A default is one string, so a list's items are joined with a character that no argument can hold. */
    private static final String ITEM_SEPARATOR = "\0";

    /** Parts a variable's items. A comma inside brackets belongs to a pattern, as in {@code \d{3,5}}. */
    private static final String LIST_COMMA = ",(?![^{]*}|[^\\[]*]|[^(]*\\))";

    private final CliEnvironment cli;
    private final Map<String, String> origins = new HashMap<>();
    private @Nullable SettingsFile file;

    SettingsDefaultProvider(CliEnvironment cli) {
        this.cli = cli;
    }

    /** Parses the arguments, with the settings as the options' defaults. */
    ParseResult parse(CommandLine parser, String... args) {
        parser.getSubcommands().values().forEach(command -> splitListDefaults(command.getCommandSpec()));
        try {
            return parser.setDefaultValueProvider(this).parseArgs(args);
        } catch (ParameterException e) {
            // picocli wraps whatever a provider throws.
            throw e.getCause() instanceof InvalidInput refusal && e.getArgSpec() == null ? refusal : e;
        }
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        CommandSpec command = argument.command();
        if (!(argument instanceof OptionSpec option)
                || option.usageHelp()
                || command.findOption("config") == null
                || command.commandLine().isUsageHelpRequested()) {
            return null;
        }
        SettingsFile settings = file(command);
        String name = nameOf(option);
        if (!NAMES.contains(name)) {
            return null;
        }
        Optional<String> fromVariable = cli.variable(variable(name));
        List<String> values = fromVariable
                .map(value -> option.isMultiValue() ? List.of(value.split(LIST_COMMA)) : List.of(value))
                .orElseGet(() -> settings.values(name, option.isMultiValue()));
        if (values.isEmpty()) {
            return null;
        }
        origins.put(
                option.longestName(),
                fromVariable.isPresent() ? variable(name) : settings.path().toString());
        // picocli expands ${...} in a default, unless the $ is doubled.
        return values.stream()
                .map(value -> value.strip().replace("$", "$$"))
                .collect(Collectors.joining(ITEM_SEPARATOR));
    }

    /** The variable or the file that gave an option its value. */
    Optional<String> originOf(@Nullable ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? Optional.ofNullable(origins.get(option.longestName()))
                : Optional.empty();
    }

    private static void splitListDefaults(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            if (option.isMultiValue() && NAMES.contains(nameOf(option))) {
                command.remove(option)
                        .addOption(option.toBuilder()
                                .splitRegex(ITEM_SEPARATOR)
                                .hideParamSyntax(true)
                                .build());
                command.parser().splitQuotedStrings(true);
            }
        }
    }

    /** Read when the first default is asked for, which is after {@code --config} has been parsed. */
    private SettingsFile file(CommandSpec command) {
        if (file == null) {
            refuseUnknownVariables(command);
            file = SettingsFile.find(
                    cli,
                    Optional.<String>ofNullable(command.findOption("config").getValue())
                            .or(() -> cli.variable(variable("config"))));
            handOverPublishSection(command, file);
        }
        return file;
    }

    private static String nameOf(OptionSpec option) {
        return option.longestName().substring("--".length());
    }

    /** Only near misses are errors: Kubernetes, for one, makes TRIAGE_PORT for a service of that name. */
    private void refuseUnknownVariables(CommandSpec command) {
        List<String> known =
                Stream.concat(NAMES.stream(), OTHER_VARIABLES.stream()).toList();
        for (String variable : cli.env().keySet()) {
            if (!variable.startsWith(PREFIX)
                    || known.stream().map(SettingsDefaultProvider::variable).anyMatch(variable::equals)) {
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

    /** The section has no option, so it goes to the mixin that stands for it. */
    private static void handOverPublishSection(CommandSpec command, SettingsFile file) {
        if (command.userObject() instanceof TrackerOptions tracker) {
            tracker.readSettingsFrom(file::publishSettings);
        }
        command.mixins().values().forEach(mixin -> handOverPublishSection(mixin, file));
    }
}
