package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.publish.TrackerCheckText;
import dev.triage.cli.publish.TrackerOptions;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.RowWriter;
import dev.triage.domain.Resolved;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.in.CheckResult;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.UseCases;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Try the schema, the ledger, the tracker, the key and the backend, with one small call.")
public final class CheckCommand implements Callable<Integer> {
    private final CliEnvironment cli;
    private final RunSettings.Builder settings = RunSettings.builder();

    @Mixin
    TaskOptions task = new TaskOptions(settings);

    @Mixin
    ModelOptions model = new ModelOptions(settings);

    @Mixin
    MoneyOptions money = new MoneyOptions(settings);

    @Mixin
    TrackerOptions tracker = new TrackerOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public CheckCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        task.readFiles(cli);
        RunSettings built = settings.build();
        UseCases useCases = common.useCases(cli);
        List<TrackerCheckText> trackers = tracker.check(useCases, built);
        CheckResult result = useCases.runs().check(built);
        Resolved probe = result.call();
        String called = built.model() + " on " + built.backend().label();
        try (RowWriter rows = common.format().writer(cli.out(), List.of("check", "ok", "detail"))) {
            rows.row(List.of("schema", true, result.builtInSchema() ? "the built-in ticket" : "valid draft-07"));
            rows.row(List.of(
                    "ledger",
                    true,
                    (result.ledgerExists() ? "opens at " : "a run will create it at ") + useCases.ledgerName()));
            trackers.forEach(each -> rows.row(each.row()));
            rows.row(
                    probe instanceof Resolved.Failure failure
                            ? List.of(
                                    "call",
                                    false,
                                    called + ": " + failure.kind().label())
                            : List.of(
                                    "call",
                                    true,
                                    called + " gave a valid ticket"
                                            + (result.asToolCall()
                                                    ? " as a tool call, since structured outputs are refused"
                                                    : "")
                                            + "; cost " + Phrases.dollars(result.cost())));
        }
        int exit = probe instanceof Resolved.Failure failure ? explain(failure) : ExitCode.DONE;
        return trackers.stream().allMatch(TrackerCheckText::passed) ? exit : ExitCode.HALTED;
    }

    private int explain(Resolved.Failure failure) {
        cli.say(failure.reason());
        if (failure.served()) {
            return ExitCode.INCOMPLETE;
        }
        cli.say(HaltAdvice.cure(RunHalt.by(failure).map(RunHalt::cause).orElse(RunHalt.Cause.OUTAGE)));
        return ExitCode.HALTED;
    }
}
