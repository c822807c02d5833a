package dev.triage.app;

import dev.triage.app.job.RunClock;
import dev.triage.app.job.SystemRunClock;
import dev.triage.domain.FailureKind;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.ReportInput.TrackerInput;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.CommentTemplate;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.Tracker;
import dev.triage.ports.out.TrackerException;
import dev.triage.trackers.HttpTracker;
import dev.triage.trackers.MustacheCommentTemplate;
import dev.triage.trackers.Trackers;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.read.TrackerSource;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** A class of its own, so that a run on files loads nothing of the trackers. */
record TrackerWiring(Caller caller) {
    private static final Duration MOMENT = Duration.ofMillis(200);

    ReportSource source(TrackerInput input, Duration patience) {
        return new TrackerSource(
                input.urls().stream().distinct().map(url -> open(url, patience)).toList(),
                input.options().masking(caller.mask()));
    }

    Tracker tracker(TrackerUrl url, Duration patience) {
        return open(url, patience);
    }

    CommentTemplate template(String text) {
        return new MustacheCommentTemplate(text);
    }

    private HttpTracker open(TrackerUrl url, Duration patience) {
        return Trackers.open(url, caller, new ClientTiming(SystemRunClock.wall(), time -> sleep(time, url), patience));
    }

    private void sleep(Duration time, TrackerUrl url) {
        if (time.toSeconds() >= 10) {
            caller.notices().accept("Waiting " + time.toSeconds() + " s for the rate limit of " + url.site() + ".");
        }
        RunClock clock = SystemRunClock.monotonic();
        for (Instant end = clock.instant().plus(time); clock.instant().isBefore(end); ) {
            if (caller.stop().raised()) {
                throw new TrackerException(FailureKind.INTERRUPTED, 0, StopSignal.HALT.detail());
            }
            clock.sleep(Collections.min(List.of(MOMENT, Duration.between(clock.instant(), end))));
        }
    }
}
