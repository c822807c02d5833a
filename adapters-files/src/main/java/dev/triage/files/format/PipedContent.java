package dev.triage.files.format;

import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ByteSource;
import dev.triage.files.io.UnreadableRecordException;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import dev.triage.files.table.CsvRecordReader;
import dev.triage.files.text.MailboxRecordReader;
import dev.triage.files.tree.CommentIndex;
import dev.triage.files.tree.JsonRecordReader;
import dev.triage.files.tree.XmlRecordReader;
import java.io.IOException;

/**
 * What a stream with no name holds. It is an export only if it reads as one, so a report that quotes data stays text.
 *
 * @param reports how many an export has, counted no further than it takes to be sure
 */
public record PipedContent(FileFormat format, int reports) {
    private static final int ENOUGH = 20;
    private static final PipedContent ONE_TEXT = new PipedContent(FileFormat.TEXT, 1);

    public static PipedContent of(ByteSource bytes, ReadContext source) {
        ReadContext context = source.forAPeek();
        FieldNameMatcher names = context.names();
        try (BoundedTextReader text = context.decoder().open(bytes)) {
            String head = text.head().stripLeading();
            if (head.startsWith("[") || head.startsWith("{")) {
                return count(FileFormat.JSON, new JsonRecordReader(text, names, CommentIndex.NONE, false), names);
            }
            if (head.startsWith("<") && (head.contains("<rss") || head.contains("<bugzilla"))) {
                return count(FileFormat.XML, new XmlRecordReader(text), names);
            }
            return switch (FormatSniffer.sniff(bytes, names)) {
                case CSV -> count(FileFormat.CSV, new CsvRecordReader(text, context), names);
                case MAILBOX -> {
                    try (RecordReader mails = new MailboxRecordReader(bytes, context)) {
                        yield count(FileFormat.MAILBOX, mails, names);
                    }
                }
                default -> ONE_TEXT;
            };
        } catch (IOException | RuntimeException notAnExport) {
            return ONE_TEXT;
        }
    }

    /** Whether taking it for one report would be a mistake. */
    public boolean isExport() {
        return format == FileFormat.CSV || (format != FileFormat.TEXT && reports != 1);
    }

    private static PipedContent count(FileFormat format, RecordReader records, FieldNameMatcher names)
            throws IOException {
        int reports = 0;
        int others = 0;
        while (reports + others < ENOUGH) {
            try {
                SourceRecord record = records.next();
                if (record == null) {
                    break;
                }
                if (names.looksLikeAReport(record) && (format != FileFormat.CSV || fillsARow(record))) {
                    reports++;
                } else {
                    others++;
                }
            } catch (UnreadableRecordException e) {
                others++;
            }
        }
        return reports > others || (others == 0 && format != FileFormat.CSV)
                ? new PipedContent(format, reports)
                : ONE_TEXT;
    }

    private static boolean fillsARow(SourceRecord record) {
        return record.fields().stream()
                        .filter(field -> !field.value().isBlank())
                        .count()
                > 1;
    }
}
