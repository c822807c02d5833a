package dev.triage.trackers.read;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.intake.SourceItem;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.StoredCheckpoints;
import dev.triage.ports.out.TrackerException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The issues of some projects that have changed since each was last read. */
public final class TrackerSource implements ReportSource {
    private final List<? extends IssueFeed> feeds;
    private final IntakeOptions options;
    private int finished;
    private @Nullable ProjectRead read;
    private volatile @Nullable RunHalt halt;

    /** The options' names of fields are for files, and are not used. */
    public TrackerSource(List<? extends IssueFeed> feeds, IntakeOptions options) {
        this.feeds = feeds;
        this.options = new IntakeOptions(options.source(), null, null, List.of(), options.skip(), options.mask());
    }

    /** A failure ends the source, so that what was read before it is stored. */
    @Override
    public @Nullable SourceItem next(StoredCheckpoints stored) {
        try {
            for (; halt == null && finished < feeds.size(); finished++) {
                if (read == null) {
                    read = start(feeds.get(finished), stored);
                }
                SourceItem item = read.next();
                if (item != null) {
                    return item;
                }
                read = null;
            }
        } catch (TrackerException e) {
            halt = e.halt();
        }
        return null;
    }

    @Override
    public IntakeOptions options() {
        return options;
    }

    @Override
    public Set<SkipReason> defaultSkip() {
        return Set.of(SkipReason.CLOSED);
    }

    @Override
    public Optional<RunHalt> halted() {
        return Optional.ofNullable(halt);
    }

    @Override
    public void close() {
        feeds.forEach(IssueFeed::close);
    }

    /** What is skipped is decided as a report is read, so another choice has a cursor of its own. */
    private ProjectRead start(IssueFeed feed, StoredCheckpoints stored) {
        String name = feed.url() + " skipping " + new TreeSet<>(options.skipOr(defaultSkip()));
        return new ProjectRead(
                feed, name, stored.cursor(name).map(Instant::parse).orElse(null));
    }
}
