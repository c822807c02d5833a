package dev.triage.app.review;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.TypedValue;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ExportColumns;
import dev.triage.ports.in.ReviewUseCases;
import dev.triage.ports.out.LedgerSnapshot;
import dev.triage.ports.out.ReviewStore;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the edited cells of an exported sheet, row by row. */
final class SheetReview {
    private static final int ERRORS_SHOWN = 20;

    private final LedgerSnapshot ledger;
    private final ReviewDraft draft;
    private final List<String> errors = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private long rows;
    private long rowNumber;
    private long lastLine;
    private boolean hasTicketColumn;

    SheetReview(LedgerSnapshot ledger, ReviewDraft draft) {
        this.ledger = ledger;
        this.draft = draft;
    }

    void add(SourceRecord row) {
        // A spreadsheet numbers rows, and a row with line breaks in its cells takes several lines of the file.
        rowNumber += Math.max(1, row.line() - lastLine);
        lastLine = row.line()
                + row.fields().stream()
                        .mapToLong(cell ->
                                cell.value().chars().filter(c -> c == '\n').count())
                        .sum();
        if (row.fields().stream().allMatch(cell -> cell.value().isBlank())) {
            return;
        }
        rows++;
        String key = TypedValue.ofCell(cell(row, "key").orElse(""));
        String place = "row " + rowNumber + (key.isEmpty() ? "" : " (" + key + ")");
        try {
            ReviewSubject subject =
                    subjectOf(key, cell(row, "report_id").orElse("").strip());
            Map<String, String> edits = editsOf(row, subject, place);
            if (!edits.isEmpty()) {
                draft.editors().checkOriginal(ledger, subject, edits);
                draft.add(subject, edits);
            }
        } catch (InvalidInput e) {
            errors.add("\n  " + place + ": " + e.getMessage());
        }
    }

    ReviewUseCases.SheetResult storeIn(ReviewStore store, Path file) {
        if (!errors.isEmpty()) {
            throw new InvalidInput("Nothing was changed. In " + file + ":"
                    + errors.stream().limit(ERRORS_SHOWN).collect(Collectors.joining())
                    + (errors.size() > ERRORS_SHOWN
                            ? "\n  and " + (errors.size() - ERRORS_SHOWN) + " more rows."
                            : ""));
        }
        if (rows > 0 && !hasTicketColumn) {
            throw new InvalidInput(file + " has no column that is named like a field of the tickets.");
        }
        return new ReviewUseCases.SheetResult(rows, draft.storeIn(store), passedOver);
    }

    /** The id is safe from a spreadsheet, which may respell a key such as 007. The key shows that the sheet is from this ledger. */
    private ReviewSubject subjectOf(String key, String id) {
        if (id.matches("\\d{1,18}(\\.0+)?")) {
            ReviewSubject subject = ReviewService.subjectOf(ledger, new BigDecimal(id).longValueExact());
            if (!key.isEmpty() && !TypedValue.isSame(key, subject.key())) {
                throw new InvalidInput("report_id " + id + " is " + subject.key() + " in this ledger.");
            }
            return subject;
        } else if (key.isEmpty()) {
            throw new InvalidInput("it has no key and no report_id.");
        }
        return ReviewService.subjectOf(
                ledger,
                ledger.oneEach(ReportFilter.named(List.of(key), List.of())).get(0));
    }

    private Map<String, String> editsOf(SourceRecord row, ReviewSubject subject, String place) {
        Map<String, String> edits = new LinkedHashMap<>();
        Map<String, List<String>> choices = draft.choicesOf(subject);
        Set<String> fields = choices.keySet();
        for (String field : fields) {
            String cell = cell(row, ExportColumns.ofField(field, fields))
                    .map(text -> spelledAsIn(choices.getOrDefault(field, List.of()), text))
                    .orElse(null);
            hasTicketColumn |= cell != null;
            if (cell == null || TypedValue.isValueOf(cell, subject.ticket(), field)) {
                continue;
            }
            if (subject.answers().stream().anyMatch(answer -> TypedValue.isValueOf(cell, answer, field))) {
                passedOver.add(place + ", " + field);
            } else {
                edits.put(field, TypedValue.ofCell(cell));
            }
        }
        return edits;
    }

    private static String spelledAsIn(List<String> choices, String cell) {
        return choices.contains(cell)
                ? cell
                : choices.stream()
                        .filter(cell.strip()::equalsIgnoreCase)
                        .findFirst()
                        .orElse(cell);
    }

    private static Optional<String> cell(SourceRecord row, String column) {
        return row.fields().stream()
                .filter(cell -> cell.name().equals(column))
                .map(RecordField::value)
                .findFirst()
                .or(() -> row.get(column));
    }
}
