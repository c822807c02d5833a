package dev.triage.domain.intake.layout;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.FieldRole;
import java.util.ArrayList;
import java.util.List;

/**
 * What a row has filled in, as far as it takes to tell whether it starts a report.
 *
 * @param body the rest of its text, run together
 * @param sent its cells that the model would get
 */
record RowSummary(
        SourceRecord record,
        String key,
        String title,
        List<String> body,
        List<RecordField> sent,
        int filled,
        boolean hasKeyColumn,
        boolean hasCommentColumn,
        boolean hasDescription) {

    static RowSummary of(SourceRecord record, FieldNameMatcher names) {
        String key = "";
        String title = "";
        List<String> body = new ArrayList<>();
        List<RecordField> sent = new ArrayList<>();
        int filled = 0;
        boolean keyColumn = false;
        boolean commentColumn = false;
        boolean description = false;
        for (RecordField field : record.fields()) {
            FieldRole role = names.roleOf(field);
            keyColumn |= role == FieldRole.ID;
            commentColumn |= role == FieldRole.COMMENT;
            if (field.value().isBlank()) {
                continue;
            }
            filled++;
            if (role == FieldRole.ID) {
                key += field.value();
            } else if (role != null && role.isSent()) {
                sent.add(field);
                description |= role == FieldRole.BODY;
                if (role == FieldRole.TITLE) {
                    title = field.value();
                } else if (role.isText()) {
                    body.add(field.value());
                }
            }
        }
        return new RowSummary(record, key, title, body, sent, filled, keyColumn, commentColumn, description);
    }

    boolean lacksItsKey() {
        return hasKeyColumn && key.isEmpty();
    }

    /** An export with a row for each comment repeats the report, or only its key. */
    boolean addsACommentTo(RowSummary first) {
        return hasCommentColumn
                && !key.isEmpty()
                && key.equals(first.key)
                && (title.isEmpty() || title.equals(first.title))
                && (body.isEmpty() || body.equals(first.body));
    }

    /** People give each step a row, and leave the key and the title empty, or merge their cells. */
    boolean continues(RowSummary first) {
        if (!key.isEmpty()
                || !title.isEmpty()
                || filled >= first.filled
                || (body.isEmpty() && !hasCommentColumn)
                || sent.isEmpty()) {
            return false;
        }
        return first.key.isEmpty()
                ? !first.title.isEmpty() && !hasDescription
                : !hasDescription || filled * 2 <= first.filled;
    }
}
