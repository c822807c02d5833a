package dev.triage.domain.intake;

import dev.triage.domain.ReportText;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A bug report as it was read.
 *
 * @param key the tracker's id, else the file's path below the folder given, else a hash of the text
 * @param url the page where people see the report
 * @param source the name that the user gave to its tracker
 * @param labels what people decided (priority, severity, component), by lower-case name; never shown to the model
 * @param skip the kinds of report that the run which read it leaves out
 * @param masked whether anything in it was masked
 */
public record Report(
        String key,
        ReportText text,
        @Nullable String url,
        @Nullable String source,
        Origin origin,
        ReportTime time,
        Map<String, String> labels,
        TrackerFacts facts,
        UnmaskedText unmasked,
        TextFingerprint fingerprint,
        Set<SkipReason> skip,
        boolean masked)
        implements IntakeItem {

    /** For a text that was not made from columns. */
    public Report(
            String key,
            ReportText text,
            @Nullable String url,
            @Nullable String source,
            Origin origin,
            Instant updatedAt,
            Map<String, String> labels) {
        this(
                key,
                text,
                url,
                source,
                origin,
                new ReportTime(updatedAt, updatedAt, false),
                labels,
                TrackerFacts.NONE,
                UnmaskedText.of(text),
                TextFingerprint.of(text, UnmaskedText.of(text)),
                Set.of(),
                false);
    }

    /** The record's updated time, else its file's. */
    public Instant updatedAt() {
        return time.best();
    }

    public Report with(TrackerFacts facts) {
        return new Report(key, text, url, source, origin, time, labels, facts, unmasked, fingerprint, skip, masked);
    }

    public Report skipping(Set<SkipReason> skip) {
        return new Report(key, text, url, source, origin, time, labels, facts, unmasked, fingerprint, skip, masked);
    }

    /**
     * Where a report was read.
     *
     * @param file the record's {@link RecordOrigin#location()}
     * @param wholeFile whether the file is of a kind that holds just one report; false for standard input
     */
    public record Origin(String file, boolean wholeFile) {}
}
