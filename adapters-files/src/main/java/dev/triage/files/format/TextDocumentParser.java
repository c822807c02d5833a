package dev.triage.files.format;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.TextNormalizer;
import dev.triage.files.io.UnreadableFileException;
import java.util.List;

/** A text or Markdown file, or standard input: one report. */
public final class TextDocumentParser {
    private TextDocumentParser() {}

    public static SourceRecord read(String content) throws UnreadableFileException {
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
