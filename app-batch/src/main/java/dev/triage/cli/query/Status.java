package dev.triage.cli.query;

import dev.triage.cli.render.Column;
import dev.triage.cli.render.Members;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What somebody needs to know in the morning.
 *
 * @param runs the last run, and before it any that it would hide: a lost one, or the one that an import followed
 * @param problems those of the last {@code run}, and of the imports around it
 */
record Status(
        LedgerOverview overview,
        List<RunEntry> runs,
        LedgerSnapshot.Problems problems,
        List<LedgerSnapshot.Batch> batches) {
    private static final int RUNS_CONSIDERED = 20;
    private static final int PROBLEMS_SHOWN = 5;

    static Status of(LedgerSnapshot ledger) {
        List<RunEntry> recent = ledger.runs().limit(RUNS_CONSIDERED).toList();
        Set<RunEntry> shown = new LinkedHashSet<>();
        Stream.concat(
                        recent.stream().limit(1),
                        recent.stream()
                                .skip(1)
                                .takeWhile(run -> run.outcome() == RunOutcome.LOST)
                                .limit(3))
                .forEach(shown::add);
        recent.stream().filter(RunEntry::triages).findFirst().ifPresent(shown::add);
        long since = recent.stream()
                .filter(run -> run.command().equals("run"))
                .skip(1)
                .findFirst()
                .map(run -> run.id() + 1)
                .orElse(recent.isEmpty() ? 0 : recent.get(recent.size() - 1).id());
        return new Status(
                ledger.overview(),
                List.copyOf(shown),
                ledger.problemsSince(since, PROBLEMS_SHOWN),
                ledger.openBatches());
    }

    /** The one command that does most good now. */
    String next() {
        if (!runs.isEmpty() && runs.get(0).outcome() == RunOutcome.RUNNING) {
            return "status";
        } else if (overview.reports() == 0) {
            return "run PATH";
        } else if (!batches.isEmpty()) {
            return "run --backend batches";
        } else if (overview.count(ReportState.PENDING) > 0) {
            return "run";
        } else if (overview.count(ReportState.RETRYABLE) > 0) {
            return "retry";
        }
        return overview.count(ReportState.FAILED) > 0 ? "list --state failed" : "export --out tickets.csv";
    }

    Members members() {
        Members members = new Members().with("reports", overview.reports());
        overview.states().forEach((state, count) -> members.with(state.label(), count));
        return members.with("stale", overview.stale())
                .with(
                        "failures",
                        overview.failures().stream()
                                .map(it -> new Members()
                                        .with("state", it.state())
                                        .with("kind", it.kind())
                                        .with("reports", it.reports())
                                        .map())
                                .toList())
                .with("cost_usd", overview.costIfKnown())
                .with("unknown_costs", overview.unknownCosts())
                .with(
                        "open_batches",
                        batches.stream()
                                .map(it -> new Members()
                                        .with("batch_number", it.number())
                                        .with("batch_id", it.id())
                                        .with("reports", it.reports())
                                        .with("sent_at", it.sentAt())
                                        .map())
                                .toList())
                .with("intake_problems", problems.count())
                .with(
                        "last_run",
                        runs.isEmpty()
                                ? null
                                : Column.members(Listings.ofRun(), runs.get(0)).map());
    }
}
