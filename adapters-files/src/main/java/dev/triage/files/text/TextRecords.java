package dev.triage.files.text;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.TextNormalizer;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import dev.triage.files.table.SheetsRecordReader;
import dev.triage.files.table.TableSheet;
import java.io.IOException;
import java.util.List;

/** A text or Markdown file: one report, unless it lists several under headings or in tables. */
public final class TextRecords {

    private TextRecords() {}

    public static RecordReader of(String content, ReadContext context) throws IOException {
        SourceRecord whole = asOneReport(content);
        boolean namedInFrontMatter = whole.get("id").isPresent();
        if (!namedInFrontMatter) {
            List<String> lines = TextNormalizer.normalize(content).lines().toList();
            MarkdownOutline outline = new MarkdownOutline(lines, context.names());
            List<SourceRecord> sections = new MarkdownSections(outline).reports();
            if (!sections.isEmpty()) {
                context.notes().add("texts read as a report for each heading");
                return RecordReader.of(sections);
            }
            List<TableSheet> tables = MarkdownTables.ofReports(outline, context.names());
            if (!tables.isEmpty()) {
                context.notes().add("texts of which only the tables of reports were read");
                return new SheetsRecordReader(tables, () -> {}, context);
            }
        }
        return RecordReader.of(List.of(whole));
    }

    public static SourceRecord asOneReport(String content) throws UnreadableFileException {
        String text = TextNormalizer.normalize(content);
        if (text.isEmpty()) {
            throw new UnreadableFileException("is empty");
        }
        if (isBinary(text)) {
            throw new UnreadableFileException("is not text");
        }
        List<RecordField> fields = text.startsWith("---") ? FrontMatterParser.split(text) : List.of();
        return new SourceRecord(
                1, fields.isEmpty() ? List.of(new RecordField("body", text)) : fields, RecordShape.DOCUMENT);
    }

    /** Pasted terminal output has escapes, bells and backspaces, but hardly any other control characters. */
    private static boolean isBinary(String text) {
        int length = Math.min(text.length(), 1000);
        long controls = text.chars()
                .limit(length)
                .filter(c -> c < 7 || (c > '\r' && c < ' ' && c != 0x1b))
                .count();
        return text.startsWith("%PDF-") || (controls > 2 && controls * 20 > length);
    }
}
