package dev.triage.app.review;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.ReviewUseCases;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.LedgerSnapshot;
import dev.triage.ports.out.SheetReader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks every review against a snapshot of the ledger, and then stores them all in one short transaction. */
public record ReviewService(LedgerDatabase database, TicketEditors editors, SheetReader sheets, Caller caller)
        implements ReviewUseCases {
    @Override
    public List<Reviewed> review(ReportFilter named, Map<String, String> values, @Nullable String note) {
        named.requireOnlyNames();
        List<ReviewSubject> subjects = database.audit()
                .read(ledger -> ledger.oneEach(named).stream()
                        .map(id -> {
                            ReviewSubject subject = subjectOf(ledger, id);
                            editors.checkOriginal(ledger, subject, values);
                            return subject;
                        })
                        .toList());
        ReviewDraft draft = new ReviewDraft(editors, signature(note));
        for (ReviewSubject subject : subjects) {
            try {
                draft.add(subject, values);
            } catch (InvalidInput e) {
                throw new InvalidInput(subject.key() + ": " + e.getMessage() + " Nothing was changed.", e);
            }
        }
        return draft.storeIn(database.audit().reviews());
    }

    @Override
    public SheetResult reviewSheet(Path file, @Nullable String note) {
        Signature signature = signature(note);
        Path path = caller.directory().resolve(file);
        SheetReview sheet = database.audit().read(ledger -> {
            SheetReview rows = new SheetReview(ledger, new ReviewDraft(editors, signature));
            sheets.forEach(path, rows::add);
            return rows;
        });
        return sheet.storeIn(database.audit().reviews(), path);
    }

    @Override
    public int undo(ReportFilter named, @Nullable String note) {
        named.requireOnlyNames();
        return database.audit().reviews().undo(database.audit().read(ledger -> ledger.oneEach(named)), signature(note));
    }

    static ReviewSubject subjectOf(LedgerSnapshot ledger, long reportId) {
        return ledger.reviewSubject(reportId).orElseThrow(() -> {
            ledger.idsOf(ReportFilter.named(List.of(), List.of(reportId))); // Says so if it was forgotten.
            ReportStatus status =
                    ledger.history(reportId).orElseThrow().report().status();
            return new InvalidInput(status.key() + " has no ticket to review: it is "
                    + status.state().label() + ".");
        });
    }

    private Signature signature(@Nullable String note) {
        return new Signature(caller.actor(), Instant.now(), note);
    }
}
