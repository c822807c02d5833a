package dev.triage.app.query;

import dev.triage.domain.health.RunOutcome;
import dev.triage.ports.audit.Attention;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.RunCheck;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Picks the runs and the input problems that a {@link LedgerStatus} shows. */
final class StatusQuery {
    private static final int RUNS_CONSIDERED = 20;
    private static final int LOST_RUNS_SHOWN = 3;
    private static final int PROBLEMS_SHOWN = 5;

    private StatusQuery() {}

    static LedgerStatus read(LedgerSnapshot ledger, String location, Attention attention) {
        List<RunEntry> recent = ledger.runs()
                .filter(run -> !run.isTrial())
                .limit(RUNS_CONSIDERED)
                .toList();
        Set<RunEntry> shown = new LinkedHashSet<>();
        recent.stream().findFirst().ifPresent(shown::add);
        recent.stream()
                .skip(1)
                .takeWhile(run -> run.outcome() == RunOutcome.LOST)
                .limit(LOST_RUNS_SHOWN)
                .forEach(shown::add);
        recent.stream().filter(RunEntry::triages).findFirst().ifPresent(shown::add);
        long afterPreviousRun = recent.stream()
                .filter(run -> run.command().equals("run"))
                .skip(1)
                .findFirst()
                .map(run -> run.id() + 1)
                .orElse(recent.isEmpty() ? 0 : recent.get(recent.size() - 1).id());
        return new LedgerStatus(
                location,
                ledger.overview(),
                List.copyOf(shown),
                ledger.problemsSince(afterPreviousRun, PROBLEMS_SHOWN),
                ledger.openMessageBatches(),
                attention,
                check(ledger));
    }

    private static RunCheck check(LedgerSnapshot ledger) {
        RunEntry running = null;
        for (Iterator<RunEntry> runs = ledger.runs().iterator(); runs.hasNext(); ) {
            RunEntry run = runs.next();
            if (!run.command().equals("run") && !run.command().equals("retry")) {
                continue;
            }
            if (run.outcome() != RunOutcome.RUNNING) {
                long problems = ledger.problemsSince(run.id(), 0).count()
                        - ledger.problemsSince(run.id() + 1, 0).count();
                return new RunCheck(run, problems, running);
            }
            running = run;
        }
        return new RunCheck(null, 0, running);
    }
}
