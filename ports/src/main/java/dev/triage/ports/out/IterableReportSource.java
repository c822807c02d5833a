package dev.triage.ports.out;

import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.SourceRecord;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records that a Java program hands over. */
record IterableReportSource(String name, Iterator<SourceRecord> records, boolean isSingleReport)
        implements ReportSource {
    /** Ledgers store it with each report, so it must never change. */
    static final String DEFAULT_NAME = "application";

    @Override
    public @Nullable SourceItem next(StoredCheckpoints stored) {
        if (!records.hasNext()) {
            return null;
        }
        SourceRecord record = records.next();
        return record.origin().equals(RecordOrigin.UNKNOWN)
                ? record.from(new RecordOrigin(name, null, Instant.now()))
                : record;
    }

    @Override
    public IntakeOptions options() {
        return new IntakeOptions(name, null, null, List.of());
    }
}
