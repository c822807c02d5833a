package dev.triage.app.trial;

import dev.triage.app.job.RunEnding;
import dev.triage.app.query.LabelledSample;
import dev.triage.app.query.QueryService;
import dev.triage.app.run.AdapterFactory;
import dev.triage.app.similar.NeighbourFinder;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.eval.Evaluation;
import dev.triage.domain.eval.TrialComparison;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunHalts;
import dev.triage.ports.audit.RunTotals;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.RunKind;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.TrialRequest;
import dev.triage.ports.in.TrialResult;
import dev.triage.ports.in.TrialUseCase;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a trial from its request to its comparison. All is checked before anything is stored or sent. */
public record TrialService(LedgerDatabase database, AdapterFactory adapters, QueryService queries, Caller caller)
        implements TrialUseCase {

    @Override
    public TrialResult run(TrialRequest request, RunSettings given, RunListener listener) {
        database.existing();
        RunSettings settings = direct(given, listener);
        request.variants()
                .forEach(variant -> VariantRun.settingsFor(variant, settings).price());
        adapters.requireApiKey(settings);
        LabelledSample sample = queries.sample(request);
        if (sample.reports().isEmpty()) {
            throw new InvalidInput("The ledger at " + database.name() + " has no report that a trial could send.");
        }
        Evaluation labels = sample.newEvaluation().get();
        sample.reports().forEach(report -> labels.addUnanswered(report.label()));
        if (!labels.unmapped().isEmpty()
                || (labels.labelled() == 0 && request.evaluation().namesLabels())) {
            return new TrialResult.UnusableLabels(labels);
        }
        caller.stop().heed();
        try (Ledger ledger = database.open(caller.name())) {
            long runId = ledger.runs().start(RunKind.TRIAL.label());
            List<VariantRun> variants = request.variants().stream()
                    .map(variant -> new VariantRun(ledger, runId, variant, settings, adapters))
                    .toList();
            RunHalt halt;
            try (NeighbourFinder finder = finderFor(request, ledger, listener)) {
                halt = send(variants, sample, finder, listener).orElse(null);
            } catch (RuntimeException failure) {
                throw RunEnding.lost(ledger, runId, failure);
            }
            RunTotals totals = RunEnding.finish(ledger, runId, halt);
            TrialComparison comparison =
                    new TrialComparison(request.variants(), sample.newEvaluation(), sample.choiceFields());
            for (LabelledSample.LabelledReport report : sample.reports()) {
                comparison.add(
                        report.title(),
                        report.label(),
                        variants.stream().map(variant -> variant.answer(report)).toList());
            }
            long reused = variants.stream().mapToLong(VariantRun::reused).sum();
            return new TrialResult.Compared(runId, comparison, reused, totals.cost(), halt);
        }
    }

    /** Null if no variant shows examples. */
    private @Nullable NeighbourFinder finderFor(TrialRequest request, Ledger ledger, RunListener listener) {
        if (request.variants().stream().allMatch(variant -> variant.examples() == 0)) {
            return null;
        }
        if (ledger.similar().reviewed().isEmpty()) {
            listener.note("No ticket has been reviewed, so there are no examples to show.");
        }
        return new NeighbourFinder(database.searchIndex(), ledger.similar(), true, caller.stop(), listener);
    }

    /** After a halt, the later variants send nothing, but still show what earlier trials have answered. */
    private Optional<RunHalt> send(
            List<VariantRun> variants, LabelledSample sample, @Nullable NeighbourFinder finder, RunListener listener) {
        RunHalts halts = new RunHalts();
        BigDecimal committed = BigDecimal.ZERO;
        for (VariantRun variant : variants) {
            variant.prepare(sample, finder);
            if (!halts.endTheRun()) {
                committed = variant.send(committed, halts, caller.stop(), listener);
            }
        }
        return halts.reported();
    }

    private static RunSettings direct(RunSettings settings, RunListener listener) {
        RunSettings.Builder direct = settings.toBuilder().noWait(false).distributed(false);
        if (settings.backend() == BackendKind.BATCHES) {
            listener.note("A trial does not wait for message batches. It calls directly, at the full price.");
            direct.backend(BackendKind.MESSAGES);
        }
        return direct.build();
    }
}
