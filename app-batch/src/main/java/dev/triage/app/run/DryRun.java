package dev.triage.app.run;

import dev.triage.app.job.TriageJob;
import dev.triage.app.similar.SimilarStep;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.cost.Price;
import dev.triage.domain.cost.UsageForecast;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.CostEstimate;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.ReportSource;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts and prices what a run would send, by going through its reading and choosing and then undoing both. */
final class DryRun {
    private final AdapterFactory adapters;
    private final String holder;
    private final RunSettings settings;
    private final String model;
    private final boolean onAgent;
    private final boolean regional;
    private final TaskOverride override;
    private final @Nullable Price price;
    private long reports;
    private long inputTokens;
    private BigDecimal typical = BigDecimal.ZERO;
    private BigDecimal atMost = BigDecimal.ZERO;

    DryRun(RunSettings settings, AdapterFactory adapters, String holder) {
        this.adapters = adapters;
        this.holder = holder;
        this.settings = settings;
        this.regional = adapters.isRegional(settings);
        this.model = settings.model();
        this.onAgent = settings.backend() == BackendKind.AGENT;
        this.override = TaskOverride.of(settings, adapters);
        Price direct = settings.price();
        this.price = direct != null && settings.backend() == BackendKind.BATCHES ? direct.inBatch() : direct;
    }

    CostEstimate estimate(
            LedgerDatabase database, RunRequest request, @Nullable ReportSource source, RunListener listener) {
        try (ScratchFolder scratch = database.exists() ? null : new ScratchFolder();
                LedgerDatabase home = scratch == null
                        ? null
                        : adapters.ledgerAt(scratch.path().toString());
                Ledger ledger = Objects.requireNonNullElse(home, database).open(holder)) {
            Task task = override.over(ledger.tasks().current().orElse(Task.BUILT_IN));
            UsageForecast forecast = new UsageForecast(model, ledger.attempts().recentCalls(onAgent));
            long problems = new TriageJob(ledger, request, source, new StopSignal(), listener)
                    .with(SimilarStep.of(settings, Objects.requireNonNullElse(home, database)))
                    .rehearse(task, report -> add(CallSize.of(task, report.request()), forecast));
            return new CostEstimate(
                    reports,
                    inputTokens,
                    price == null ? null : typical,
                    price == null ? null : atMost,
                    problems,
                    ledger.messageBatches().open());
        }
    }

    private void add(CallSize call, UsageForecast forecast) {
        TokenUsage expected = forecast.of(call);
        reports++;
        inputTokens += expected.promptTokens();
        if (price != null) {
            typical = typical.add(price.of(regional ? expected.regional() : expected));
            atMost = atMost.add(price.of(regional ? call.atMost().regional() : call.atMost()));
        }
    }
}
