package dev.triage.trackers;

import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.StoredCheckpoints;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.StandInProject;
import dev.triage.standin.tracker.TrackerCall;
import dev.triage.standin.tracker.TrackerStandIn;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.read.TrackerSource;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** A stand-in, and a tracker on it whose waits take no time. The project's changes are a day old unless a test says otherwise. */
abstract class TrackerFixture implements StoredCheckpoints {
    final TrackerStandIn server;
    final StandInProject project;
    final Map<String, String> cursors = new HashMap<>();
    final List<Duration> waits = new ArrayList<>();
    Instant projectTime = Instant.now().minus(Duration.ofDays(1));
    Duration ourClockAhead = Duration.ZERO;
    HttpTracker tracker;
    TrackerSource source;

    TrackerFixture(Dialect dialect) {
        server = new TrackerStandIn(dialect);
        project = server.project;
        project.clock = () -> projectTime;
        project.labels.addAll(List.of("severity/high", "severity/low", "bug"));
        tracker = open(server.url());
    }

    @AfterEach
    void everyCallIsOneThatTheVendorDescribes() {
        tracker.close();
        server.close();
        for (TrackerCall call : server.calls) {
            if (server.dialect == Dialect.GITHUB) {
                ApiDescriptions.checkGitHub(call);
            } else if (server.dialect == Dialect.JIRA_CLOUD
                    && call.isWrite()
                    && call.path.matches("/rest/api/.*/comment.*")) {
                ApiDescriptions.checkDocument(call.body.path("body"));
            }
        }
    }

    final HttpTracker open(String url) {
        Caller caller = new Caller("test", server.env(), Path.of(""), new StopSignal(), notice -> {});
        Consumer<Duration> sleep = time -> {
            waits.add(time);
            ourClockAhead = ourClockAhead.plus(time);
        };
        return Trackers.open(
                TrackerUrl.parse(url),
                caller,
                new ClientTiming(() -> Instant.now().plus(ourClockAhead), sleep, Duration.ofMinutes(10)));
    }

    /** One run's read, with a tracker of its own. */
    final List<SourceRecord> read() {
        return read(IntakeOptions.NONE);
    }

    final List<SourceRecord> read(IntakeOptions options) {
        List<SourceRecord> records = new ArrayList<>();
        source = new TrackerSource(List.of(open(server.url())), options);
        for (SourceItem item = source.next(this); item != null; item = source.next(this)) {
            if (item instanceof Checkpoint checkpoint) {
                cursors.put(checkpoint.name(), checkpoint.value());
            } else {
                records.add((SourceRecord) item);
            }
        }
        source.close();
        return records;
    }

    final List<String> readIds() {
        return read().stream().map(record -> record.facts().issue().id()).toList();
    }

    final List<String> ids(List<StandInIssue> issues) {
        return issues.stream().map(server::idOf).toList();
    }

    final List<StandInIssue> openIssues(int count, Duration apart) {
        return IntStream.range(0, count)
                .mapToObj(n -> {
                    projectTime = projectTime.plus(apart);
                    return project.open("Issue " + n, "It broke.");
                })
                .toList();
    }

    /** Acts just before the nth call of a kind from now on. */
    final void at(int nth, Predicate<TrackerCall> kind, Consumer<TrackerCall> action) {
        int[] seen = {0};
        server.beforeCall = call -> {
            if (kind.test(call) && ++seen[0] == nth) {
                action.accept(call);
            }
        };
    }

    static boolean isList(TrackerCall call) {
        return call.path.matches(".*/(issues|search|search/jql)");
    }

    @Override
    public boolean contains(Checkpoint checkpoint) {
        return false;
    }

    @Override
    public Optional<String> cursor(String name) {
        return Optional.ofNullable(cursors.get(name));
    }
}
