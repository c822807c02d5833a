package dev.triage.app.job.simulation;

import dev.triage.app.job.RunClock;
import dev.triage.app.job.direct.CallExecutor;
import dev.triage.app.job.direct.PreparedCall;
import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.cost.Price;
import dev.triage.ports.Backend;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.OutputValidator;
import dev.triage.sdk.schema.SchemaValidator;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * The model and the virtual clock of one night. It keeps the true bill, which includes calls that never said what they
 * cost.
 */
final class SimulatedApi implements CallExecutor, Backend, RunClock {
    static final Price PRICE = Price.parse("1/5");
    static final List<Task> TASKS = List.of(
            Task.BUILT_IN,
            new Task(Task.BUILT_IN.schema(), "Be brief."),
            new Task(Task.BUILT_IN.schema().replace("\"component\"", "\"team\""), "Name the team."));
    static final Map<Task, OutputValidator> VALIDATORS =
            TASKS.stream().collect(Collectors.toMap(task -> task, task -> SchemaValidator.of(task.schema())));
    private static final Duration TIMEOUT = Duration.ofSeconds(8);

    private final PriorityQueue<CallResult> inFlight = new PriorityQueue<>(Comparator.comparing(CallResult::endedAt));
    private final ObservedRun night;
    private final ApiConditions conditions;
    private final SplittableRandom random;
    final Instant startedAt;
    private Instant now;
    private Instant lastProbeAt;
    BigDecimal bill = BigDecimal.ZERO;

    SimulatedApi(ObservedRun night, ApiConditions conditions, Instant startedAt, SplittableRandom random) {
        this.night = night;
        this.conditions = conditions;
        this.random = random;
        this.startedAt = startedAt;
        this.now = startedAt;
        this.lastProbeAt = startedAt;
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public void start(PreparedCall call) {
        ExpectedRevision text = night.sending(call.request());
        ApiBehavior behavior = behaviorFor(text);
        Reply reply = answer(call.request(), behavior, PRICE);
        Resolved resolved = new Classifier(VALIDATORS.get(night.task)::validate).classify(call.request(), reply);
        inFlight.add(new CallResult(call, reply, resolved, now.plus(latency(behavior))));
    }

    /** The probe of a run on message batches. */
    @Override
    public Reply call(Request probe) {
        return answer(probe, behaviorFor(night.sending(probe)), PRICE);
    }

    Reply answerInMessageBatch(Request request) {
        return answer(request, behaviorFor(night.billedInMessageBatch(request)), PRICE.inBatch());
    }

    /** What any call gets right now, if there is a fault. */
    Optional<Reply> fault() {
        return faulty(now) ? Optional.of(reply(conditions.fault(), "", TokenUsage.NONE)) : Optional.empty();
    }

    @Override
    public void sleep(Duration time) {
        now = now.plus(time);
        night.waited(Duration.between(startedAt, now));
    }

    @Override
    public double jitter() {
        return random.nextDouble();
    }

    @Override
    public void close() {}

    @Override
    public List<CallResult> await(Instant deadline) {
        now = inFlight.isEmpty()
                ? deadline
                : Collections.min(List.of(deadline, inFlight.element().endedAt()));
        night.waited(Duration.between(startedAt, now));
        List<CallResult> ended = new ArrayList<>();
        while (!inFlight.isEmpty() && !inFlight.element().endedAt().isAfter(now)) {
            ended.add(inFlight.remove());
        }
        return ended;
    }

    /** The one case that no probe can see: the fault ended after the call began, and before the probe was sent. */
    boolean recoveredJustAfter(ExpectedRevision text) {
        return text.hitByFault && !faulty(lastProbeAt);
    }

    static String valueFor(ReportText report, Task task) {
        return "{\"summary\":\"" + report.title() + "\",\"severity\":\"low\",\""
                + (task.schema().contains("team") ? "team" : "component") + "\":\"login\",\"needs_human\":false}";
    }

    private Reply answer(Request request, ApiBehavior behavior, Price price) {
        TokenUsage billed = behavior.response("") instanceof RawResponse.ApiError
                ? TokenUsage.NONE
                : TokenUsage.of(
                        random.nextLong(1, CallSize.of(night.task, request).bytes()),
                        behavior == ApiBehavior.TRUNCATED || behavior == ApiBehavior.HANG ? request.maxTokens() : 100);
        bill = bill.add(price.of(billed));
        return reply(behavior, valueFor(request.report(), night.task), billed);
    }

    private Reply reply(ApiBehavior behavior, String validValue, TokenUsage billed) {
        RawResponse response = behavior.response(validValue);
        RateLimits limits = new RateLimits(
                conditions.limits().limits(),
                behavior == ApiBehavior.THROTTLED ? conditions.limits().retryAfter() : null);
        return new Reply(response, response instanceof RawResponse.NoResponse ? null : billed, null, null, limits);
    }

    private boolean faulty(Instant time) {
        return conditions.strikes(Duration.between(startedAt, time));
    }

    /** The text is null for the probe. */
    private ApiBehavior behaviorFor(ExpectedRevision text) {
        if (text == null) {
            lastProbeAt = now;
        } else {
            text.hitByFault = faulty(now);
        }
        if (faulty(now)) {
            return conditions.fault();
        }
        return text != null && text.flaw != null && random.nextDouble() < text.flawChance
                ? text.flaw
                : ApiBehavior.VALID;
    }

    /** In coarse steps, so that answers come in bunches. A rare one outlasts the grace of a stop. */
    private Duration latency(ApiBehavior behavior) {
        if (behavior == ApiBehavior.HANG) {
            return TIMEOUT;
        }
        return random.nextInt(100) == 0
                ? StopSignal.GRACE.plusSeconds(2)
                : Duration.ofMillis(100L * random.nextInt(1, 5));
    }
}
