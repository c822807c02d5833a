package dev.triage.app.demo;

import dev.triage.app.job.SystemRunClock;
import dev.triage.app.job.TriageJob;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.direct.DirectCallStep;
import dev.triage.app.run.AdapterFactory;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.ports.Backend;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.DemoUseCase;
import dev.triage.ports.in.ReportInput;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.RunSummary;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.ReportSource;
import java.util.List;
import java.util.function.Function;

/** A run and a retry through the real use case. Only the backend is scripted. */
public record DemoService(
        LedgerDatabase database,
        AdapterFactory adapters,
        Function<Function<Request, String>, Backend> scriptedBackend,
        Caller caller)
        implements DemoUseCase {
    /** One try a run, so that the second pass has something to do. */
    private static final RunSettings SETTINGS = RunSettings.builder()
            .tries(1)
            .corrections(0)
            .waitsOutOutages(false)
            .concurrency(1)
            .budget(null)
            .build();

    @Override
    public List<DemoPass> run(RunListener listener) {
        if (database.exists()) {
            throw new InvalidInput("There is a ledger at " + database.name() + " already. The demo needs a new one.");
        }
        DemoScript script = new DemoScript();
        try (Ledger ledger = database.open(caller.name())) {
            listener.note("Created a new ledger at " + database.name());
            ReportSource source = ReportSource.of("demo", DemoScript.reports());
            RunRequest first = RunRequest.run(ReportInput.of(source), ReportFilter.ALL);
            RunRequest second = RunRequest.retry(ReportFilter.ALL);
            return List.of(
                    pass(new TriageJob(ledger, first, source, caller.stop(), listener), script),
                    pass(new TriageJob(ledger, second, null, caller.stop(), listener), script));
        }
    }

    private DemoPass pass(TriageJob job, DemoScript script) {

        try (TriageStep step = new DirectCallStep(
                "scripted",
                SETTINGS,
                scriptedBackend.apply(script::streamFor),
                adapters.validator(Task.BUILT_IN),
                ConcurrencyWindow.of(1),
                SystemRunClock.monotonic())) {
            RunSummary summary = job.run(Task.BUILT_IN, step);
            return new DemoPass(summary.totals(), workedOnIn(summary.runId()));
        }
    }

    private List<ReportHistory> workedOnIn(long runId) {
        return database.audit()
                .read(ledger -> ledger.reports(ReportFilter.ALL)
                        .flatMap(report -> ledger.history(report.id()).stream())
                        .filter(history -> history.attempts().stream().anyMatch(attempt -> attempt.runId() == runId))
                        .toList());
    }
}
