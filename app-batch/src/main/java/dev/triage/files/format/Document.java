package dev.triage.files.format;

import dev.triage.files.fields.RawRecord;
import dev.triage.files.fields.RawRecord.Field;
import dev.triage.files.fields.Tidy;
import dev.triage.files.source.Unreadable;
import java.util.List;

/** A text or Markdown file, or standard input: one report. */
public final class Document {
    private Document() {}

    public static RawRecord read(String content) throws Unreadable {
        String text = Tidy.text(content);
        if (text.isEmpty()) {
            throw new Unreadable("is empty");
        }
        if (isBinary(text)) {
            throw new Unreadable("is not text");
        }
        List<Field> fields = text.startsWith("---") ? FrontMatter.split(text) : List.of();
        return new RawRecord(1, fields.isEmpty() ? List.of(new Field("body", text)) : fields, RawRecord.Kind.DOCUMENT);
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
