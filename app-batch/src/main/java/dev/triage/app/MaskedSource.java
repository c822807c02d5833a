package dev.triage.app;

import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.intake.SourceItem;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.StoredCheckpoints;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A program's own source, with the program's mask patterns added to its options. */
record MaskedSource(ReportSource source, IntakeOptions options) implements ReportSource {
    @Override
    public @Nullable SourceItem next(StoredCheckpoints stored) {
        return source.next(stored);
    }

    @Override
    public Set<SkipReason> defaultSkip() {
        return source.defaultSkip();
    }

    @Override
    public boolean isSingleReport() {
        return source.isSingleReport();
    }

    @Override
    public String htmlToText(String field) {
        return source.htmlToText(field);
    }

    @Override
    public List<IntakeNote> notes() {
        return source.notes();
    }

    @Override
    public void close() {
        source.close();
    }
}
