package dev.triage.domain.intake.rules;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.masking.RunawayPatternException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns what one source yields, in its order, into what the ledger stores. For one thread at a time. */
public final class IntakeRules {
    private final IntakeNotes notes = new IntakeNotes();
    private final ReportFactory reports;
    private @Nullable String lastRefusedAt;

    public IntakeRules(IntakeOptions options, UnaryOperator<String> htmlToText) {
        this.reports = new ReportFactory(options, htmlToText, notes);
    }

    /**
     * A record becomes a masked report, a problem, or null if it is a pull request. A checkpoint that is no cursor becomes null if
     * it is named for the location of the last refused record, so that the next run reads that location again.
     */
    public @Nullable IntakeItem apply(SourceItem item) {
        if (item instanceof SourceRecord record) {
            try {
                return reports.create(record);
            } catch (RecordRefusedException refusal) {
                return problem(record, String.valueOf(refusal.getMessage()), refusal.remedy());
            } catch (RunawayPatternException e) {
                return problem(record, String.valueOf(e.getMessage()), null);
            } catch (RuntimeException e) { // One damaged record must not end the run, and the message may quote it.
                return problem(record, "is damaged; save or export it again", null);
            }
        }
        return item instanceof Checkpoint checkpoint
                        && !checkpoint.isCursor()
                        && checkpoint.name().equals(lastRefusedAt)
                ? null
                : (IntakeItem) item;
    }

    public List<IntakeNote> notes() {
        return notes.list();
    }

    private IntakeProblem problem(SourceRecord record, String message, @Nullable Remedy remedy) {
        lastRefusedAt = record.origin().location();
        return new IntakeProblem(lastRefusedAt, record.line() > 0 ? record.line() : null, message, remedy);
    }
}
