package dev.triage.app.job.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.job.direct.Call;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Remedy;
import dev.triage.domain.ReportText;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.NextStep;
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
final class Night implements RunListener {
    static final class Crash extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final Duration DAWN = Duration.ofHours(2);

    final Task task;
    final StopSignal stop = new StopSignal();
    private final Map<ReportText, Text> texts;
    private final RetryPolicy policy;
    private final ConcurrencyWindow window;
    private final Map<Text, ReportStatus> stored = new HashMap<>();
    private final Map<Text, Integer> tries = new HashMap<>();
    private final Set<Text> unrecorded = new HashSet<>();
    private final List<ReportStatus> printed = new ArrayList<>();
    private BigDecimal storedCost = BigDecimal.ZERO;
    private final Map<Text, ReportState> moved = new HashMap<>();
    private int storedAttempts;
    private long saidToBeUnrecorded;
    Service service;
    int stepsToLive = Integer.MAX_VALUE;
    Duration stopAt = DAWN;

    Night(Map<ReportText, Text> texts, Task task, RetryPolicy policy, ConcurrencyWindow window) {
        this.texts = texts;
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
                        case "recordProbe" -> paid((BigDecimal) args[1]);
                        case "expectCalls" -> saidToBeUnrecorded = (long) args[1];
                        default -> {}
                    }
                    return result;
                }));
    }

    /** Null for the probe. */
    Text sending(Call call) {
        step();
        if (call.report() == null) {
            return null;
        }
        Text text = texts.get(call.report().text());
        promise(text.due(), "only a report that is due is sent", text);
        promise(unrecorded.add(text), "a report is not sent again before its attempt is stored", text);
        promise(
                unrecorded.size() <= Math.min(2L * window.ceiling(), saidToBeUnrecorded),
                "at most two windows are unrecorded",
                text);
        return text;
    }

    void waited(Duration soFar) {
        promise(soFar.compareTo(DAWN) < 0, "every night ends", soFar);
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
        assertThat(storedCost).isLessThanOrEqualTo(service.bill);
    }

    /** For a night that did not crash. */
    void checkNothingIsLeftOver() {
        assertThat(unrecorded).as("calls that were never stored").isEmpty();
        assertThat(printed).as("each report's last result, once").containsExactlyInAnyOrderElementsOf(stored.values());
    }

    boolean workedOn(Text text) {
        return stored.containsKey(text);
    }

    private void recorded(AttemptOutcome outcome) {
        Text text = texts.get(outcome.report().text());
        unrecorded.remove(text);
        stored.put(text, outcome.status());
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
            text.misses.add(failure.kind());
            checkLimits(text, outcome.attempt());
        }
    }

    private void checkLimits(Text text, Attempt attempt) {
        boolean failed = text.state == ReportState.FAILED;
        if (text.kind == FailureKind.INVALID_OUTPUT) {
            promise(
                    failed == text.missed(text.kind::equals) > policy.corrections(),
                    "corrections are used up, and no more",
                    text);
        } else if (!counts(text.kind)) {
            promise(failed != text.kind.retryable(), "a permanent failure is final, and a free one is not", text);
        } else {
            promise(tries.merge(text, 1, Integer::sum) <= policy.tries(), "tries are bounded", text);
            promise(!failed || text.missed(Night::counts) >= policy.maxAttempts(), "no report is given up early", text);
            promise(
                    failed
                            || text.kind.unanswered()
                            || text.kind == FailureKind.NO_OUTPUT
                            || text.missed(kind -> counts(kind) && !kind.unanswered()) < policy.maxAttempts(),
                    "attempts are bounded",
                    text);
            promise(
                    !failed
                            || text.missed(Night::counts) == policy.maxAttempts()
                            || text.missed(kind -> counts(kind) && !kind.unanswered()) >= policy.maxAttempts()
                            || tries.get(text) >= Math.min(policy.tries(), policy.maxAttempts()),
                    "a report that an outage wore out gets a run's tries",
                    text);
        }
        promise(
                !failed || text.flaw != null || service.recoveredJustAfter(attempt.startedAt()),
                "a fault of the service fails no report",
                text);
    }

    private static boolean counts(FailureKind kind) {
        return kind.verdict() == FailureKind.Verdict.RETRYABLE;
    }

    private void paid(BigDecimal cost) {
        storedCost = cost == null ? storedCost : storedCost.add(cost);
    }

    private void step() {
        if (stepsToLive-- == 0) {
            throw new Crash();
        }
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
