package dev.triage.app.job.simulation;

import dev.triage.app.job.direct.Call;
import dev.triage.app.job.direct.Calls;
import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.classify.Classifier;
import dev.triage.domain.cost.Price;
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
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** The service and the clock of one night. It keeps the true bill, which includes calls that never said what they cost. */
final class Service implements Calls {
    static final Price PRICE = Price.parse("1/5");
    static final List<Task> TASKS = List.of(
            Task.BUILT_IN,
            new Task(Task.BUILT_IN.schema(), "Be brief."),
            new Task(Task.BUILT_IN.schema().replace("\"component\"", "\"team\""), "Name the team."));
    static final Map<Task, OutputValidator> VALIDATORS =
            TASKS.stream().collect(Collectors.toMap(task -> task, task -> SchemaValidator.of(task.schema())));
    private static final Duration TIMEOUT = Duration.ofSeconds(8);

    private final PriorityQueue<Answer> inFlight = new PriorityQueue<>(Comparator.comparing(Answer::endedAt));
    private final Night night;
    private final Weather weather;
    private final SplittableRandom random;
    private final Instant dusk;
    private Instant now;
    private Instant lastProbeAt;
    BigDecimal bill = BigDecimal.ZERO;

    Service(Night night, Weather weather, Instant dusk, SplittableRandom random) {
        this.night = night;
        this.weather = weather;
        this.random = random;
        this.dusk = dusk;
        this.now = dusk;
        this.lastProbeAt = dusk;
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public void start(Call call) {
        Text text = night.sending(call);
        lastProbeAt = text == null ? now : lastProbeAt;
        Step step = stepFor(text);
        RawResponse ending = step.ending(valueFor(call.request().report(), night.task));
        TokenUsage billed = ending instanceof RawResponse.ApiError
                ? TokenUsage.NONE
                : TokenUsage.of(
                        random.nextLong(1, call.size().bytes()),
                        step == Step.TRUNCATED || step == Step.HANG
                                ? call.request().maxTokens()
                                : 100);
        bill = bill.add(PRICE.of(billed));
        RateLimits limits = new RateLimits(
                weather.limits().limits(),
                step == Step.THROTTLED ? weather.limits().retryAfter() : null);
        Reply reply = new Reply(ending, ending instanceof RawResponse.NoResponse ? null : billed, null, null, limits);
        Resolved resolved = new Classifier(VALIDATORS.get(night.task)::validate).classify(call.request(), reply);
        inFlight.add(new Answer(call, reply, resolved, now.plus(latency(step))));
    }

    @Override
    public List<Answer> await(Instant deadline) {
        now = inFlight.isEmpty()
                ? deadline
                : Collections.min(List.of(deadline, inFlight.element().endedAt()));
        night.waited(Duration.between(dusk, now));
        List<Answer> ended = new ArrayList<>();
        while (!inFlight.isEmpty() && !inFlight.element().endedAt().isAfter(now)) {
            ended.add(inFlight.remove());
        }
        return ended;
    }

    /** The one case that no probe can see: the fault ended after the call began, and before the probe was sent. */
    boolean recoveredJustAfter(Instant callStart) {
        return weather.strikes(Duration.between(dusk, callStart))
                && !weather.strikes(Duration.between(dusk, lastProbeAt));
    }

    static String valueFor(ReportText report, Task task) {
        return "{\"summary\":\"" + report.title() + "\",\"severity\":\"low\",\""
                + (task.schema().contains("team") ? "team" : "component") + "\":\"login\",\"needs_human\":false}";
    }

    private Step stepFor(Text text) {
        if (weather.strikes(Duration.between(dusk, now))) {
            return weather.fault();
        }
        return text != null && text.flaw != null && random.nextDouble() < text.flawChance ? text.flaw : Step.VALID;
    }

    /** In coarse steps, so that answers come in bunches. A rare one outlasts the grace of a stop. */
    private Duration latency(Step step) {
        if (step == Step.HANG) {
            return TIMEOUT;
        }
        return random.nextInt(100) == 0
                ? StopSignal.GRACE.plusSeconds(2)
                : Duration.ofMillis(100L * random.nextInt(1, 5));
    }
}
