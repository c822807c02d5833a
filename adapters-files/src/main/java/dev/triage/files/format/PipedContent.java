package dev.triage.files.format;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ByteSource;
import dev.triage.files.io.UnreadableRecordException;
import java.io.IOException;

/**
 * What a stream with no name holds. It is an export only if it reads as one, so a report that quotes data stays text.
 *
 * @param reports how many an export has, counted no further than it takes to be sure
 */
public record PipedContent(FileFormat format, int reports) {
    private static final int ENOUGH = 20;
    private static final PipedContent ONE_TEXT = new PipedContent(FileFormat.TEXT, 1);

    public static PipedContent of(ByteSource bytes, HeaderFinder headers) {
        IntakeNotes ignoredNotes = new IntakeNotes();
        try (BoundedTextReader text = BoundedTextReader.open(bytes, ignoredNotes)) {
            String head = text.head().stripLeading();
            if (head.startsWith("[") || head.startsWith("{")) {
                return count(FileFormat.JSON, new JsonRecordReader(text, headers.names(), false), headers);
            }
            if (head.startsWith("<") && head.contains("<rss")) {
                return count(FileFormat.JIRA_XML, new JiraXmlRecordReader(text), headers);
            }
            return FormatSniffer.sniff(bytes, headers.names()) == FileFormat.CSV
                    ? count(FileFormat.CSV, new CsvRecordReader(text, headers, ignoredNotes), headers)
                    : ONE_TEXT;
        } catch (IOException | RuntimeException notAnExport) {
            return ONE_TEXT;
        }
    }

    /** Whether taking it for one report would be a mistake. */
    public boolean isExport() {
        return format == FileFormat.CSV || (format != FileFormat.TEXT && reports != 1);
    }

    private static PipedContent count(FileFormat format, RecordReader records, HeaderFinder headers)
            throws IOException {
        int reports = 0;
        int others = 0;
        while (reports + others < ENOUGH) {
            try {
                SourceRecord record = records.next();
                if (record == null) {
                    break;
                }
                if (headers.names().looksLikeAReport(record) && (format != FileFormat.CSV || fillsARow(record))) {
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
        return HeaderFinder.filled(
                        record.fields().stream().map(RecordField::value).toList())
                > 1;
    }
}
