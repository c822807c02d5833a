package dev.triage.files.format;

import dev.triage.files.fields.BadRecord;
import dev.triage.files.fields.FieldNames;
import dev.triage.files.fields.RawRecord;
import dev.triage.files.source.Text;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** JSON with a value on each line, so that a bad line costs only itself. */
final class JsonLines implements Records {
    private final Text text;
    private final Lines lines;
    private final FieldNames names;
    private @Nullable JsonParser parser;
    private @Nullable JsonWalk walk;

    JsonLines(Text text, FieldNames names) {
        this.text = text;
        this.lines = new Lines(text);
        this.names = names;
    }

    /** Whether a text has a value on each line. People give either layout either name. */
    static boolean suit(String head, Format named) {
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
        return objects > 1
                || (named == Format.JSON_LINES && (objects == 1 || lines.get(0).startsWith("{\"")));
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        try {
            while (true) {
                RawRecord record = walk == null ? null : walk.next();
                if (record != null) {
                    return record;
                }
                endLine();
                CharBuffer line = lines.next();
                if (line == null) {
                    return null;
                }
                parser = JsonWalk.JSON.createParser(
                        ObjectReadContext.empty(), line.array(), line.position(), line.remaining());
                walk = new JsonWalk(parser, names, lines.number() - 1, false);
            }
        } catch (JacksonException e) {
            endLine();
            throw new BadRecord(lines.number(), JsonRecords.reason(e));
        }
    }

    /** Closing a parser hands its buffers and names on to the next one. */
    private void endLine() {
        if (parser != null) {
            parser.close();
        }
        parser = null;
        walk = null;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
