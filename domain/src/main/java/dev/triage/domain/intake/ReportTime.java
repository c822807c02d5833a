package dev.triage.domain.intake;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * How recent a reading of a report is, to the millisecond.
 *
 * @param updated the record's own updated time
 * @param saved the time of its file, or of the reading if there is no file
 * @param isLive whether it comes straight from the tracker, and so is current whatever the times say
 */
public record ReportTime(@Nullable Instant updated, Instant saved, boolean isLive) {

    public ReportTime {
        updated = updated == null ? null : updated.truncatedTo(ChronoUnit.MILLIS);
        saved = saved.truncatedTo(ChronoUnit.MILLIS);
    }

    public Instant best() {
        return updated != null ? updated : saved;
    }
}
