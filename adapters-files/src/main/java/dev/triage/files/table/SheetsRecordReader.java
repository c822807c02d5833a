package dev.triage.files.table;

import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The reports on every visible sheet that has any. A record's line is its row number. */
public final class SheetsRecordReader implements RecordReader {
    private static final String SKIPPED = "sheets with no title or body column skipped";
    private static final int FEWEST_COLUMNS = 4;

    private record HeadedSheet(TableSheet sheet, TableHeader header) {}

    private final Closeable file;
    private final ReadContext context;
    private final Queue<HeadedSheet> waiting = new ArrayDeque<>();
    private final List<UnreadableFileException> objections = new ArrayList<>();
    private final boolean several;
    private @Nullable RecordReader table;
    private boolean anyRead;
    private boolean started;

    public SheetsRecordReader(List<TableSheet> sheets, Closeable file, ReadContext context) throws IOException {
        this.file = file;
        this.context = context;
        for (TableSheet sheet : sheets) {
            List<TableRow> first =
                    sheet.hidden() ? List.of() : sheet.rows().open().firstRows();
            if (sheet.hidden()) {
                context.notes().add("hidden sheets skipped");
            } else if (!first.isEmpty()) {
                waiting.add(new HeadedSheet(sheet, TableHeader.of(first, context.names())));
            }
        }
        several = waiting.size() > 1;
        if (waiting.stream().anyMatch(sheet -> sheet.header().namesText(context.names()))) {
            waiting.stream()
                    .filter(this::isALegend)
                    .forEach(sheet -> context.notes().add(SKIPPED));
            waiting.removeIf(this::isALegend);
        }
    }

    /** Beside a sheet that is plainly of reports, another needs more than a column of text to count. */
    private boolean isALegend(HeadedSheet sheet) {
        TableHeader header = sheet.header();
        return !header.namesText(context.names())
                && (header.known() == 0 || header.cells().size() < FEWEST_COLUMNS);
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        while (table != null || !waiting.isEmpty()) {
            try {
                table = table == null ? open(waiting.remove()) : table;
                SourceRecord record = table.next();
                anyRead = true;
                started = record != null;
                if (record != null) {
                    return record;
                }
            } catch (UnreadableFileException e) {
                if (started || (table != null && e.remedy() == null)) {
                    throw e;
                }
                objections.add(e);
            }
            table = null;
        }
        if (!anyRead) {
            throw objections.stream()
                    .max(Comparator.comparingInt(objection -> objection.reason().length()))
                    .orElseGet(() -> new UnreadableFileException("is empty"));
        }
        objections.forEach(objection -> context.notes().add(SKIPPED));
        objections.clear();
        return null;
    }

    private RecordReader open(HeadedSheet next) throws IOException {
        TableSheet sheet = next.sheet();
        return TableRecordReader.open(next.header(), sheet.rows().open(), several ? sheet.name() : "", context);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
