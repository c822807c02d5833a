package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.render.Phrases;
import dev.triage.ports.in.RunListener.Progress;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** On a terminal, a bar that is redrawn in place. Anywhere else, a plain line now and then. */
final class ProgressLine {
    private static final Duration REDRAW = Duration.ofMillis(150);
    private static final Duration FIRST_PLAIN_LINE = Duration.ofSeconds(5);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);
    private static final int BAR = 10;
    private static final String ERASE = "\r\033[K";

    /** A line that wrapped could not be redrawn. */
    private static final String WRAP_OFF = "\033[?7l";

    private static final String WRAP_ON = "\033[?7h";

    private final CliEnvironment cli;
    private final InstantSource clock;
    private Duration gap;
    private Instant nextAt;
    private @Nullable Instant triageStart;
    private boolean drawn;

    ProgressLine(CliEnvironment cli, InstantSource clock) {
        this.cli = cli;
        this.clock = clock;
        this.gap = cli.errIsTerminal() ? REDRAW : FIRST_PLAIN_LINE;
        this.nextAt = clock.instant().plus(gap);
    }

    void reading(long reports) {
        if (due()) {
            show("Reading: " + Phrases.count(reports, "report"));
        }
    }

    void triaging(Progress progress) {
        if (triageStart == null) {
            triageStart = clock.instant();
        }
        if (due()) {
            show(describe(progress, Duration.between(triageStart, clock.instant())));
        }
    }

    void waiting(String what, Duration soFar) {
        if (due()) {
            show(what + ", " + Phrases.duration(soFar) + " so far");
        }
    }

    void clear() {
        if (drawn) {
            cli.err().append(ERASE).flush();
            drawn = false;
        }
    }

    private String describe(Progress progress, Duration elapsed) {
        StringBuilder text = new StringBuilder();
        if (cli.errIsTerminal()) {
            int full = (int) Math.min(BAR, BAR * progress.done() / Math.max(progress.total(), 1));
            text.append("█".repeat(full)).append("░".repeat(BAR - full)).append(' ');
        }
        text.append(Phrases.number(progress.done())).append('/').append(Phrases.number(progress.total()));
        if (progress.done() > 0 && elapsed.toMillis() > 0) {
            double rate = 1000.0 * progress.done() / elapsed.toMillis();
            Duration left = elapsed.multipliedBy(Math.max(progress.total() - progress.done(), 0))
                    .dividedBy(progress.done());
            text.append(String.format(
                    Locale.ROOT, rate < 10 ? "  %.1f/s  %s left" : "  %,.0f/s  %s left", rate, Phrases.duration(left)));
        }
        if (progress.spent() != null) {
            text.append("  ").append(Phrases.dollars(progress.spent()));
        }
        return text.append("  ").append(limit(progress)).toString();
    }

    private static String limit(Progress progress) {
        return switch (progress.throttle()) {
            case LAST_CALLS -> "last calls";
            case WINDOW -> "limit: " + progress.window() + " at once";
            case REQUEST_LIMIT -> "limit: request rate";
            case INPUT_TOKEN_LIMIT -> "limit: input tokens";
            case OUTPUT_TOKEN_LIMIT -> "limit: output tokens";
            case RETRY_AFTER -> "rate limited, waiting";
            case BUDGET -> "limit: budget";
            case WORKERS -> Phrases.count(progress.window(), "partition") + " left";
            case OUTAGE -> "no answer, probing";
        };
    }

    private boolean due() {
        Instant now = clock.instant();
        if (now.isBefore(nextAt)) {
            return false;
        }
        if (!cli.errIsTerminal()) {
            gap = Collections.min(List.of(gap.multipliedBy(2), LONGEST_SILENCE));
        }
        nextAt = now.plus(gap);
        return true;
    }

    private void show(String text) {
        if (cli.errIsTerminal()) {
            cli.err().append(ERASE + WRAP_OFF).append(text).append(WRAP_ON).flush();
            drawn = true;
        } else {
            cli.say(text);
        }
    }
}
