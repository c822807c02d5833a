package dev.triage.app.trial;

import dev.triage.app.job.TriageContext;
import dev.triage.app.job.direct.DirectCallStep;
import dev.triage.app.job.direct.Workload;
import dev.triage.app.query.LabelledSample;
import dev.triage.app.run.AdapterFactory;
import dev.triage.app.run.TaskOverride;
import dev.triage.app.run.TriageStepFactory;
import dev.triage.app.similar.NeighbourFinder;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.eval.TrialAnswer;
import dev.triage.domain.eval.TrialVariant;
import dev.triage.domain.health.RunHalts;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.similar.Match;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.TrialStore;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One variant's part of a trial: it sends the questions that no trial has answered through a run's sliding window. */
final class VariantRun {
    private final Ledger ledger;
    private final TrialVariant variant;
    private final RunSettings settings;
    private final AdapterFactory adapters;
    private final AttemptSetup setup;
    private final Map<Long, Long> questionByReport = new HashMap<>();
    private final Map<Long, List<Match>> unanswered = new LinkedHashMap<>();

    VariantRun(Ledger ledger, long runId, TrialVariant variant, RunSettings shared, AdapterFactory adapters) {
        this.ledger = ledger;
        this.variant = variant;
        this.settings = settingsFor(variant, shared);
        this.adapters = adapters;
        Task task = TaskOverride.of(settings, adapters)
                .over(ledger.tasks().current().orElse(Task.BUILT_IN));
        this.setup = new AttemptSetup(runId, 0, task, settings.backend().label(), variant.model());
    }

    static RunSettings settingsFor(TrialVariant variant, RunSettings shared) {
        return shared.toBuilder()
                .model(variant.model())
                .duplicates(false)
                .examples(variant.examples())
                .instructions(variant.instructions().text())
                .build();
    }

    /** The finder is null if no variant shows examples. */
    void prepare(LabelledSample sample, @Nullable NeighbourFinder finder) {
        for (LabelledSample.LabelledReport sampled : sample.reports()) {
            List<Match> examples = finder == null ? List.of() : finder.examples(sampled.id(), variant.examples());
            load(sampled.id(), examples).ifPresent(report -> {
                questionByReport.put(sampled.id(), variant.digestOf(setup.task(), setup.backend(), report.request()));
                if (!answer(sampled).isFinal()) {
                    unanswered.put(sampled.id(), examples);
                }
            });
        }
    }

    /** Takes the dollars that earlier variants spent or may have, and returns them with its own. */
    BigDecimal send(BigDecimal committed, RunHalts halts, StopSignal stop, RunListener listener) {
        if (unanswered.isEmpty()) {
            return committed;
        }
        Budget budget = new Budget(settings.priceList(), settings.budget());
        budget.setAside(committed);
        TriageContext context = new TriageContext(ledger, setup, DueScope.DUE, stop, listener);
        try (DirectCallStep step = new TriageStepFactory(adapters).directCalls(settings, setup.task(), 1)) {
            step.send(context, workload(), budget).ifPresent(halts::addFromPartition);
        }
        return budget.committed();
    }

    TrialAnswer answer(LabelledSample.LabelledReport report) {
        Long question = questionByReport.get(report.id());
        return question == null
                ? TrialAnswer.notTried(report.key())
                : ledger.trials().answer(report.id(), report.key(), question);
    }

    long reused() {
        return (long) questionByReport.size() - unanswered.size();
    }

    private Optional<DueReport> load(long reportId, List<Match> examples) {
        return ledger.trials()
                .report(reportId)
                .map(report -> report.showing(ledger.similar().examples(examples)));
    }

    private Workload workload() {
        TrialStore trials = ledger.trials();
        long variantId = trials.addVariant(setup, variant);
        return new Workload(
                unanswered.entrySet().stream()
                        .map(it -> load(it.getKey(), it.getValue()).orElseThrow())
                        .iterator(),
                unanswered.size(),
                outcomes -> {
                    trials.record(variantId, outcomes, questionByReport);
                    return outcomes;
                });
    }
}
