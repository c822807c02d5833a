package dev.triage.app.job.simulation;

import dev.triage.domain.FailureKind;
import dev.triage.domain.ReportText;
import dev.triage.domain.Task;
import dev.triage.domain.retry.FailureHistory.FailedAttempt;
import dev.triage.domain.retry.ReportState;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** One text of a report: how the service treats it, and what the ledger should know of it by now. */
final class ExpectedRevision {
    final String key;
    final ReportText content;
    /** Null for a text that only the service can fail. */
    final ApiBehavior flaw;

    final double flawChance;

    ReportState state = ReportState.PENDING;
    FailureKind kind;

    /** The open message batch that holds it, or zero. */
    long submittedIn;

    /** The API has billed a request in a message batch, whose result is not stored yet. */
    boolean awaitsResult;

    /** Its last request met a fault that hit every call. */
    boolean hitByFault;
    /** Null until it has had a ticket. */
    Task ticketTask;
    /** The run that reopened it on request, or zero. */
    long chosenBy;
    /** Since it was last reopened. */
    final List<FailedAttempt> failures = new ArrayList<>();

    ExpectedRevision(String key, int number, SplittableRandom random) {
        this.key = key;
        this.content = ReportText.of(key + " text " + number, "It broke. ".repeat(random.nextInt(20) == 0 ? 3_000 : 1));
        this.flaw = random.nextBoolean()
                ? null
                : ApiBehavior.OF_A_REPORT.get(random.nextInt(ApiBehavior.OF_A_REPORT.size()));
        this.flawChance = random.nextBoolean() ? 1 : 0.5;
    }

    boolean due() {
        return state == ReportState.PENDING || state == ReportState.RETRYABLE;
    }

    void reopen() {
        state = kind == null ? ReportState.PENDING : ReportState.RETRYABLE;
        failures.clear();
        chosenBy = 0;
    }

    long countFailures(Predicate<FailedAttempt> which) {
        return failures.stream().filter(which).count();
    }

    @Override
    public String toString() {
        return content.title() + " " + state + " " + failures;
    }
}
