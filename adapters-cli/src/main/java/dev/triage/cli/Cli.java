package dev.triage.cli;

import static java.util.Objects.requireNonNull;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.LogFormat;
import dev.triage.cli.common.OptionValues;
import dev.triage.cli.common.RemedyText;
import dev.triage.cli.render.OutputFormat;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Provider;
import dev.triage.domain.Spelling;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.LedgerException;
import dev.triage.ports.in.BackendKind;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments, runs one command, and words whatever goes wrong. */
@Command(
        name = "triage",
        description = "Turns bug reports into schema-valid tickets with Claude, and accounts for every call.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with `triage demo`. `triage COMMAND --help` gives a command's options."})
public final class Cli {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.",
            order = 999)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Cli() {}

    public static int run(CliEnvironment cli, String... args) {
        return execute(JsonLogging.ifAskedFor(cli, args), args);
    }

    /** The same in a process that does nothing else, whose {@code System.err} follows the log format too. */
    public static int runAsProcess(CliEnvironment plain, String... args) {
        CliEnvironment cli = JsonLogging.ifAskedFor(plain, args);
        if (cli.logFormat() == LogFormat.JSON) {
            JsonLogging.captureSystemErr(cli);
        }
        return execute(cli, args);
    }

    private static int execute(CliEnvironment cli, String... args) {
        if (args.length > 0 && args[0].equals("help")) {
            return execute(
                    cli,
                    Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new));
        }
        SettingsDefaultProvider settings = new SettingsDefaultProvider(cli);
        try {
            CommandLine parser = commandLine(cli, args.length == 0 ? "" : args[0]);
            ParseResult parsed = settings.parse(parser, args);
            if (CommandLine.printHelpIfRequested(parsed)) {
                return ExitCode.DONE;
            }
            if (!parsed.hasSubcommand()) {
                cli.error(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
                return ExitCode.USAGE;
            }
            refuseConflictingValues(parsed.subcommand());
            return (Integer) ((Callable<?>) parsed.subcommand().commandSpec().userObject()).call();
        } catch (ParameterException e) {
            cli.error(misuse(e, settings));
            return ExitCode.USAGE;
        } catch (InvalidInput | InvalidPathException e) {
            return fail(cli, e, ExitCode.USAGE);
        } catch (LedgerException e) {
            return fail(cli, e, e instanceof LedgerBusyException ? ExitCode.BUSY : ExitCode.HALTED);
        } catch (Exception | VirtualMachineError e) {
            return crash(cli, e);
        } finally {
            cli.out().flush();
            cli.err().flush();
        }
    }

    /** With every command, unless {@code wanted} names one: picocli takes a while to read each. */
    public static CommandLine commandLine(CliEnvironment cli, String wanted) {
        CommandLine parser = new CommandLine(new Cli());
        var commands = Commands.of(cli);
        commands.forEach((name, command) -> {
            if (name.equals(wanted) || !commands.containsKey(wanted)) {
                parser.addSubcommand(name, command.get());
                CommandSpec spec =
                        requireNonNull(parser.getSubcommands().get(name)).getCommandSpec();
                spec.usageMessage().abbreviateSynopsis(true).sortOptions(false).longOptionsMaxWidth(24);
            }
        });
        String version = Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)");
        parser.getCommandSpec().version("triage " + version);
        return parser.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Duration.class, OptionValues::duration)
                .registerConverter(LogFormat.class, text -> OptionValues.label(LogFormat.class, text))
                .registerConverter(OutputFormat.class, text -> OptionValues.label(OutputFormat.class, text))
                .registerConverter(Provider.class, text -> OptionValues.label(Provider.class, text))
                .registerConverter(BackendKind.class, text -> OptionValues.label(BackendKind.class, text))
                .registerConverter(FailureKind.class, text -> OptionValues.label(FailureKind.class, text))
                .registerConverter(ReportState.class, text -> OptionValues.label(ReportState.class, text))
                .setOut(cli.out())
                .setErr(cli.err());
    }

    /** Taking the last would silently drop the other. The values are not shown, since one may hold a password. */
    private static void refuseConflictingValues(ParseResult command) {
        for (OptionSpec option : command.matchedOptionsSet()) {
            if (!option.isMultiValue()
                    && Set.copyOf(option.originalStringValues()).size() > 1) {
                throw new ParameterException(
                        command.commandSpec().commandLine(),
                        option.longestName() + " is given twice, with different values. It takes one.");
            }
        }
    }

    private static String misuse(ParameterException e, SettingsDefaultProvider settings) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String message = e.getMessage()
                + settings.originOf(e.getArgSpec())
                        .map(" (set in %s)"::formatted)
                        .orElse("");
        if (e instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0).split("=", 2)[0];
            boolean isOption = word.startsWith("-");
            if (command.parent() == null) {
                message = isOption
                        ? "Options follow the command, as in `triage status --db FOLDER`"
                        : "Unknown command '" + word + "'";
            }
            Set<String> known = isOption
                    ? command.optionsMap().keySet()
                    : command.subcommands().keySet();
            message += Spelling.nearest(word, known)
                    .map(". Did you mean %s?"::formatted)
                    .orElse("");
        }
        // A webhook's address is a secret, and a misspelt option would have it quoted.
        return "triage: " + message.replaceAll("(?i)https?://[^\\s']+", "(a URL)") + "\nSee `" + command.qualifiedName()
                + " --help`.";
    }

    private static int fail(CliEnvironment cli, Exception e, int exit) {
        cli.error("triage: " + (e instanceof InvalidInput refusal ? RemedyText.of(refusal) : e.getMessage()));
        return exit;
    }

    private static int crash(CliEnvironment cli, Throwable e) {
        String cure = e instanceof OutOfMemoryError
                ? "Give it more memory, as with JAVA_OPTS=-Xmx1g."
                : "This is a fault in triage. JAVA_OPTS=-Dtriage.trace=true shows where.";
        cli.error("triage: " + e + "\nWhat was stored is safe. " + cure);
        if (Boolean.getBoolean("triage.trace")) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            cli.error(trace.toString());
        }
        return ExitCode.HALTED;
    }
}
