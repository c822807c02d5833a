package dev.triage.files.record;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.layout.LayoutCatalog;
import dev.triage.domain.intake.layout.RowJoiner;
import dev.triage.domain.intake.layout.TableLayout;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.io.UnreadableRecordException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads some records ahead, so that their layout can be told from their values, and gives them on with it. */
public final class LayoutReader implements RecordReader {
    private static final int RECORDS_AHEAD = 200;
    private static final int CHARACTERS_AHEAD = 1_000_000;
    private static final int COST_OF_A_FIELD = 20;

    /** A record, or why one could not be read. */
    private record ReadResult(
            @Nullable SourceRecord record, @Nullable UnreadableRecordException problem) {}

    private final RecordReader records;
    private final ReadContext context;
    private final LayoutCatalog layouts;
    private final @Nullable RowJoiner rows;
    private final Queue<ReadResult> ahead = new ArrayDeque<>();
    private @Nullable TableLayout layout;
    private @Nullable IOException failure;

    private boolean ended;

    private LayoutReader(RecordReader records, ReadContext context, LayoutCatalog layouts, @Nullable RowJoiner rows) {
        this.records = records;
        this.context = context;
        this.layouts = layouts;
        this.rows = rows;
    }

    /** For objects or elements, of which each is a report. */
    public static RecordReader ofObjects(RecordReader records, ReadContext context) {
        LayoutCatalog layouts = context.layouts();
        return layouts == null ? records : new LayoutReader(records, context, layouts, null);
    }

    /** For a table's rows, of which a report may have several. A table with no text is refused as a whole. */
    public static RecordReader ofRows(RecordReader rows, ReadContext context) {
        LayoutCatalog layouts = context.layouts();
        return layouts == null
                ? rows
                : new LayoutReader(rows, context, layouts, new RowJoiner(context.names(), context.notes()));
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        while (true) {
            if (ahead.isEmpty()) {
                readAhead();
            }
            ReadResult next = ahead.peek();
            SourceRecord record = next == null ? null : next.record();
            if (record == null || layout == null) {
                return afterTheRecords();
            }
            ahead.remove();
            record = layout.apply(record);
            record = rows == null ? record : rows.add(HtmlToText.withEntitiesDecoded(record));
            if (record != null) {
                return noted(record);
            }
        }
    }

    /** At a problem or the end, the report that is still open comes first. */
    private @Nullable SourceRecord afterTheRecords() throws IOException {
        SourceRecord open = rows == null ? null : rows.finish();
        if (open != null) {
            return noted(open);
        }
        IOException problem = ahead.isEmpty() ? failure : ahead.remove().problem();
        if (problem != null) {
            throw problem;
        }
        return null;
    }

    private SourceRecord noted(SourceRecord record) {
        if (layout != null && !layout.description().isEmpty()) {
            context.notes().add(layout.description());
        }
        return record;
    }

    private void readAhead() throws IOException {
        List<SourceRecord> sample = new ArrayList<>();
        long characters = 0;
        while (!ended && ahead.size() < RECORDS_AHEAD && characters < CHARACTERS_AHEAD) {
            try {
                SourceRecord record = records.next();
                ended = record == null;
                if (record != null) {
                    sample.add(record);
                    ahead.add(new ReadResult(record, null));
                    for (RecordField field : record.fields()) {
                        characters += field.value().length() + COST_OF_A_FIELD;
                    }
                }
            } catch (UnreadableRecordException e) {
                ahead.add(new ReadResult(null, e));
            } catch (IOException | RuntimeException e) {
                failure = UnreadableFileException.from(e);
                ended = true;
            }
        }
        if (!sample.isEmpty()) {
            learn(sample);
        }
    }

    private void learn(List<SourceRecord> sample) throws UnreadableFileException {
        layout = layout == null ? layouts.layoutOf(sample.get(0)) : layout;
        layouts.learn(layout, sample);
        List<String> columns =
                sample.get(0).fields().stream().map(RecordField::name).toList();
        if (rows != null && !layout.hasText() && columns.stream().noneMatch(context.names()::isText)) {
            throw new UnreadableFileException(
                    0,
                    "has no column for a title or a body. Its columns are: " + FieldNameMatcher.listed(columns) + ".",
                    Remedy.NAME_TEXT_FIELDS);
        }
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}
