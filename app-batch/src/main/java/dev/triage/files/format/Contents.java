package dev.triage.files.format;

import dev.triage.files.fields.BadRecord;
import dev.triage.files.fields.RawRecord;
import dev.triage.files.source.Bytes;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Text;
import java.io.IOException;

/**
 * What a stream with no name holds. It is an export only if it reads as one, so a report that quotes data stays text.
 *
 * @param reports how many an export has, counted no further than it takes to be sure
 */
public record Contents(Format format, int reports) {
    private static final int ENOUGH = 20;
    private static final Contents ONE_TEXT = new Contents(Format.TEXT, 1);

    public static Contents of(Bytes bytes, Columns columns) {
        Notes unheard = new Notes();
        try (Text text = Text.open(bytes, unheard)) {
            String head = text.head().stripLeading();
            if (head.startsWith("[") || head.startsWith("{")) {
                return count(Format.JSON, new JsonRecords(text, columns.names(), false), columns);
            }
            if (head.startsWith("<") && head.contains("<rss")) {
                return count(Format.JIRA_XML, new JiraXmlRecords(text), columns);
            }
            return Disguise.seeThrough(bytes, columns.names()) == Format.CSV
                    ? count(Format.CSV, new CsvRecords(text, columns, unheard), columns)
                    : ONE_TEXT;
        } catch (IOException | RuntimeException notAnExport) {
            return ONE_TEXT;
        }
    }

    /** Whether taking it for one report would be a mistake. */
    public boolean isExport() {
        return format == Format.CSV || (format != Format.TEXT && reports != 1);
    }

    private static Contents count(Format format, Records records, Columns columns) throws IOException {
        int reports = 0;
        int others = 0;
        while (reports + others < ENOUGH) {
            try {
                RawRecord record = records.next();
                if (record == null) {
                    break;
                }
                if (columns.names().looksLikeAReport(record) && (format != Format.CSV || fillsARow(record))) {
                    reports++;
                } else {
                    others++;
                }
            } catch (BadRecord e) {
                others++;
            }
        }
        return reports > others || (others == 0 && format != Format.CSV) ? new Contents(format, reports) : ONE_TEXT;
    }

    private static boolean fillsARow(RawRecord record) {
        return Columns.filled(
                        record.fields().stream().map(RawRecord.Field::value).toList())
                > 1;
    }
}
