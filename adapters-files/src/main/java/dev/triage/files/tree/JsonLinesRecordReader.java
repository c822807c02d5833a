package dev.triage.files.tree;

import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.BoundedLineReader;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.UnreadableRecordException;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** JSON with a value on each line, so that a bad line costs only itself. */
public final class JsonLinesRecordReader implements RecordReader {
    private final BoundedTextReader text;
    private final BoundedLineReader lines;
    private final FieldNameMatcher names;
    private @Nullable JsonParser parser;
    private @Nullable JsonRecordFinder finder;

    public JsonLinesRecordReader(BoundedTextReader text, FieldNameMatcher names) {
        this.text = text;
        this.lines = new BoundedLineReader(text);
        this.names = names;
    }

    /** Whether a text has a value on each line. People give either layout either name. */
    public static boolean matches(String head, boolean namedSo) {
        List<String> lines = head.lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .toList();
        if (lines.isEmpty() || (lines.get(0).startsWith("[") && !lines.get(0).endsWith("]"))) {
            return false;
        }
        long objects = lines.stream()
                .filter(line -> line.startsWith("{") && line.endsWith("}"))
                .count();
        return objects > 1 || (namedSo && (objects == 1 || lines.get(0).startsWith("{\"")));
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        try {
            while (true) {
                SourceRecord record = finder == null ? null : finder.next();
                if (record != null) {
                    return record;
                }
                endLine();
                CharBuffer line = lines.next();
                if (line == null) {
                    return null;
                }
                parser = JsonRecordFinder.JSON.createParser(
                        ObjectReadContext.empty(), line.array(), line.position(), line.remaining());
                finder = new JsonRecordFinder(parser, names, CommentIndex.NONE, lines.number() - 1, false);
            }
        } catch (JacksonException e) {
            endLine();
            throw new UnreadableRecordException(lines.number(), JsonRecordReader.reason(e));
        }
    }

    /** Closing a parser hands its buffers and names on to the next one. */
    private void endLine() {
        if (parser != null) {
            parser.close();
        }
        parser = null;
        finder = null;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
