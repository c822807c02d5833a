package dev.triage.domain.intake.layout;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceComment.CommentKind;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.CommentMarks;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.FieldRole;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes one record of each report's rows in a table. A further row holds a comment or more steps; a divider, or a row that
 * was numbered and never filled, is no report.
 */
public final class RowJoiner {
    private static final int MOST_CELLS_IN_A_DIVIDER = 2;
    private static final int LONGEST_DIVIDER = 25;

    private final FieldNameMatcher names;
    private final IntakeNotes notes;
    private final List<RecordField> added = new ArrayList<>();
    private @Nullable RowSummary open;
    private long addedLength;

    public RowJoiner(FieldNameMatcher names, IntakeNotes notes) {
        this.names = names;
        this.notes = notes;
    }

    /** Takes the next row, and gives the report before it if the row starts another. */
    public @Nullable SourceRecord add(SourceRecord record) {
        RowSummary row = RowSummary.of(withoutHiddenComment(record), names);
        if (open != null && row.addsACommentTo(open)) {
            join(row.sent().stream().filter(this::isComment).toList());
        } else if (open != null && row.continues(open)) {
            notes.add("rows joined to the report above them");
            join(row.sent());
        } else if (isNoReport(row)) {
            notes.add("dividers and rows with no text skipped");
        } else {
            SourceRecord finished = finish();
            open = row;
            return finished;
        }
        return null;
    }

    /** The report that is still open, if any. */
    public @Nullable SourceRecord finish() {
        SourceRecord record = open == null ? null : open.record();
        if (record != null && !added.isEmpty()) {
            added.addAll(0, record.fields());
            record = record.withFields(List.copyOf(added));
        }
        open = null;
        added.clear();
        addedLength = 0;
        return record;
    }

    private boolean isNoReport(RowSummary row) {
        if (row.sent().isEmpty()) {
            return true;
        }
        return row.lacksItsKey()
                && row.filled() <= MOST_CELLS_IN_A_DIVIDER
                && row.record().fields().size() > 2 * MOST_CELLS_IN_A_DIVIDER
                && row.body().isEmpty()
                && row.title().length() <= LONGEST_DIVIDER
                && (row.title().isEmpty()
                        || (open != null
                                && open.filled() >= 2 * row.filled()
                                && !open.key().isEmpty()));
    }

    /** Past the limit the report is refused for its size, so more need not be held. */
    private void join(List<RecordField> fields) {
        for (RecordField field : fields) {
            if (addedLength <= SourceRecord.MAX_LENGTH) {
                added.add(field);
                addedLength += field.value().length();
            }
        }
    }

    /** Beside a comment may stand its author and its marks, as in {@code comment.user} or {@code Comment Internal}. */
    private SourceRecord withoutHiddenComment(SourceRecord row) {
        List<RecordField> marks = new ArrayList<>();
        for (RecordField field : row.fields()) {
            if (field.name().regionMatches(true, 0, "comment", 0, "comment".length()) && !isComment(field)) {
                marks.add(new RecordField(field.name().replaceFirst("(?i)comments?[ _.]?", ""), field.value()));
            }
        }
        return CommentMarks.kindOf(marks) == CommentKind.PERSON
                ? row
                : row.withFields(row.fields().stream()
                        .map(field -> isComment(field) ? new RecordField(field.name(), "") : field)
                        .toList());
    }

    private boolean isComment(RecordField field) {
        return names.roleOf(field) == FieldRole.COMMENT;
    }
}
