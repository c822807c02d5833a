package dev.triage.app.job.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Remedy;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.Ticket;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.FailureHistory.FailedAttempt;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.Outage;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** One run, watched at each call and each write. It may be stopped, or die before any step. */
final class ObservedRun implements RunListener {
    static final class Crash extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final Duration LONGEST_NIGHT = Duration.ofHours(2);

    final Task task;
    final StopSignal stop = new StopSignal();
    private final ExpectedLedger expected;
    private final List<ExpectedRevision> packed = new ArrayList<>();

    /** Those that an earlier run left in a message batch. That run paid for them. */
    private final Set<ExpectedRevision> inherited = new HashSet<>();

    private BigDecimal inheritedCost = BigDecimal.ZERO;
    private final RetryPolicy policy;
    private final ConcurrencyWindow window;
    private final Map<ExpectedRevision, ReportStatus> stored = new HashMap<>();

    private final Set<ExpectedRevision> unrecorded = new HashSet<>();
    private final List<ReportStatus> printed = new ArrayList<>();
    private BigDecimal storedCost = BigDecimal.ZERO;
    private final Map<ExpectedRevision, ReportState> moved = new HashMap<>();
    private int storedAttempts;
    private long saidToBeUnrecorded;
    SimulatedApi api;
    boolean missesAMessageBatch;
    int stepsToLive = Integer.MAX_VALUE;
    Duration stopAt = LONGEST_NIGHT;

    ObservedRun(ExpectedLedger expected, Task task, RetryPolicy policy, ConcurrencyWindow window) {
        this.expected = expected;
        expected.current.values().stream().filter(text -> text.submittedIn != 0).forEach(inherited::add);
        this.task = task;
        this.policy = policy;
        this.window = window;
    }

    /** Each method of the ledger is a transaction, so a crash falls between two of them. */
    Ledger watching(Ledger ledger) {
        return watching(Ledger.class, ledger);
    }

    private <T> T watching(Class<T> type, Object target) {
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
                    if (type == Ledger.class) {
                        return watching(method.getReturnType(), method.invoke(target, args));
                    }
                    step();
                    Object result = method.invoke(target, args);
                    switch (method.getName()) {
                        case "record" -> ((List<?>) args[0]).forEach(outcome -> recorded((AttemptOutcome) outcome));
                        case "collect" -> ((List<?>) args[1]).forEach(outcome -> recorded((AttemptOutcome) outcome));
                        case "recordSubmission" -> submitted((OpenMessageBatch) result);
                        case "close" -> closed((OpenMessageBatch) args[0]);
                        case "recordOutage" -> expected.outages.add((Outage) args[0]);
                        case "open" ->
                            missesAMessageBatch |= ((List<?>) result)
                                    .stream().anyMatch(batch -> ((OpenMessageBatch) batch).missingSince() != null);
                        case "recordProbe" -> paid((BigDecimal) args[1]);
                        case "expectCalls" -> saidToBeUnrecorded = (long) args[1];
                        default -> {}
                    }
                    return result;
                }));
    }

    /** Null for the probe. */
    ExpectedRevision sending(Request request) {
        step();
        if (request.equals(Request.PROBE)) {
            return null;
        }
        ExpectedRevision text = expected.texts.get(request.report());
        promise(!text.awaitsResult, "no report is paid for twice", text);
        promise(text.due(), "only a report that is due is sent", text);
        promise(unrecorded.add(text), "a report is not sent again before its attempt is stored", text);
        promise(
                unrecorded.size() <= Math.min(2L * window.ceiling(), saidToBeUnrecorded),
                "at most two windows are unrecorded",
                text);
        return text;
    }

    void packed(Request request) {
        packed.add(expected.texts.get(request.report()));
    }

    ExpectedRevision billedInMessageBatch(Request request) {
        ExpectedRevision text = expected.texts.get(request.report());
        promise(text.due(), "only a report that is due is sent", text);
        promise(text.submittedIn != 0, "a message batch is in the ledger before it is created", text);
        promise(!text.awaitsResult, "no report is paid for twice", text);
        text.awaitsResult = true;
        return text;
    }

    void waited(Duration soFar) {
        promise(soFar.compareTo(LONGEST_NIGHT) < 0, "every night ends", soFar);
        if (soFar.compareTo(stopAt) >= 0) {
            stop.raise();
        }
    }

    void checkRow(JdbcTemplate jdbc, long runId) {
        jdbc.query(
                "SELECT * FROM audit_runs WHERE run_id = ?",
                (RowCallbackHandler) row -> {
                    for (ReportState state : List.of(ReportState.RESOLVED, ReportState.RETRYABLE, ReportState.FAILED)) {
                        assertThat(row.getLong(state.label()))
                                .as("the run's count of %s", state)
                                .isEqualTo(moved.values().stream()
                                        .filter(last -> last == state)
                                        .count());
                    }
                    assertThat(row.getInt("attempts")).isEqualTo(storedAttempts);
                    assertThat(Objects.requireNonNullElse(row.getBigDecimal("cost_usd"), BigDecimal.ZERO))
                            .isEqualByComparingTo(storedCost);
                },
                runId);
        assertThat(storedCost.subtract(inheritedCost)).isLessThanOrEqualTo(api.bill);
    }

    /** For a night that did not crash. */
    void checkNothingIsLeftOver() {
        assertThat(unrecorded).as("calls that were never stored").isEmpty();
        stored.keySet().removeIf(text -> text.submittedIn != 0);
        assertThat(printed).as("each report's last result, once").containsExactlyInAnyOrderElementsOf(stored.values());
    }

    boolean workedOn(ExpectedRevision text) {
        return stored.containsKey(text);
    }

    /** It holds the requests that were packed last. */
    private void submitted(OpenMessageBatch batch) {
        packed.subList(packed.size() - batch.uncollected(), packed.size())
                .forEach(text -> text.submittedIn = batch.number());
    }

    private void closed(OpenMessageBatch batch) {
        for (ExpectedRevision text : expected.current.values()) {
            if (text.submittedIn == batch.number()) {
                promise(!text.awaitsResult, "every result that was paid for is stored", text);
                text.submittedIn = 0;
            }
        }
    }

    private void recorded(AttemptOutcome outcome) {
        ExpectedRevision text = expected.current.get(outcome.report().key());
        text.submittedIn = 0;
        text.awaitsResult = false;
        if (outcome.attempt().startedAt().isBefore(api.startedAt)
                && outcome.attempt().cost() != null) {
            inheritedCost = inheritedCost.add(outcome.attempt().cost());
        }
        unrecorded.remove(text);
        Ticket answer = outcome.status().ticket();
        stored.put(
                text,
                answer == null
                        ? outcome.status()
                        : ReportStatus.resolved(text.key, expected.reviewer.shown(text.key, answer)));
        if (!(outcome.next() instanceof NextStep.Hold)) {
            moved.put(text, outcome.status().state());
        }
        storedAttempts++;
        paid(outcome.attempt().cost());
        if (!(outcome.attempt().resolved() instanceof Resolved.Failure failure)) {
            text.state = ReportState.RESOLVED;
            text.kind = null;
            text.ticketTask = task;

        } else if (failure.kind().verdict() != FailureKind.Verdict.HALT) {
            text.state = outcome.status().state();
            text.kind = failure.kind();
            text.failures.add(new FailedAttempt(
                    outcome.attempt().runId(), outcome.attempt().startedAt(), failure.kind()));
            checkLimits(text, text.failures.get(text.failures.size() - 1));
        }
    }

    private void checkLimits(ExpectedRevision text, FailedAttempt last) {
        boolean failed = text.state == ReportState.FAILED;
        if (text.kind == FailureKind.INVALID_OUTPUT) {
            promise(
                    failed == text.countFailures(it -> it.kind() == text.kind) > policy.corrections(),
                    "corrections are used up, and no more",
                    text);
        } else if (!counts(last)) {
            promise(failed != text.kind.retryable(), "a permanent failure is final, and a free one is not", text);
        } else {
            long tries = text.countFailures(it -> counts(it) && it.runId() == last.runId());
            promise(tries <= policy.tries() + (inherited.contains(text) ? 1 : 0), "tries are bounded", text);
            promise(
                    !failed || text.countFailures(this::counts) >= policy.maxAttempts(),
                    "no report is given up early",
                    text);
            promise(
                    failed
                            || text.kind.unanswered()
                            || text.kind == FailureKind.NO_OUTPUT
                            || text.countFailures(it -> counts(it) && !it.kind().unanswered()) < policy.maxAttempts(),
                    "attempts are bounded",
                    text);
            promise(
                    !failed
                            || text.countFailures(this::counts) == policy.maxAttempts()
                            || text.countFailures(it -> counts(it) && !it.kind().unanswered()) >= policy.maxAttempts()
                            || tries >= Math.min(policy.tries(), policy.maxAttempts()),
                    "a report that an outage wore out gets a run's tries",
                    text);
        }
        promise(
                !failed || text.flaw != null || api.recoveredJustAfter(text),
                "a fault of the service fails no report",
                text);
    }

    private boolean counts(FailedAttempt failed) {
        return failed.kind().verdict() == FailureKind.Verdict.RETRYABLE
                && expected.outages.stream().noneMatch(outage -> outage.explains(failed));
    }

    private void paid(BigDecimal cost) {
        storedCost = cost == null ? storedCost : storedCost.add(cost);
    }

    void step() {
        if (stepsToLive-- == 0) {
            throw new Crash();
        }
        expected.reviewer.perhapsReview(expected.current.size());
    }

    private static void promise(boolean kept, String promise, Object about) {
        if (!kept) {
            throw new AssertionError("broken: " + promise + " (" + about + ")");
        }
    }

    @Override
    public void settled(List<ReportStatus> reports) {
        printed.addAll(reports);
    }

    @Override
    public void problem(IntakeProblem problem) {}

    @Override
    public void read(Map<ReportChange, Long> reports) {}

    @Override
    public void readAll(Map<ReportChange, Long> reports, List<IntakeNote> notes) {}

    @Override
    public void progress(Progress progress) {}

    @Override
    public void note(String message, Remedy remedy) {}
}
