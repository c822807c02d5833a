package dev.triage.files.tree;

import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** JSON as one stream. Nothing marks where a record starts, so a syntax error ends the file. */
public final class JsonRecordReader implements RecordReader {
    private final BoundedTextReader text;
    private final JsonParser parser;
    private final JsonRecordFinder finder;

    public JsonRecordReader(BoundedTextReader text, FieldNameMatcher names, CommentIndex comments, boolean mayHoldOne) {
        this.text = text;
        this.parser = JsonRecordFinder.JSON.createParser(ObjectReadContext.empty(), text);
        this.finder = new JsonRecordFinder(parser, names, comments, 0, mayHoldOne);
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        text.nextRecord();
        try {
            return finder.next();
        } catch (JacksonException e) {
            throw UnreadableFileException.fromHereOn(parser.currentLocation().getLineNr(), reason(e));
        }
    }

    static String reason(JacksonException e) {
        if (e instanceof UnexpectedEndOfInputException) {
            return "is not valid JSON: it is cut short";
        }
        if (e instanceof StreamConstraintsException) {
            return ReadLimits.TOO_DEEP + ", or has an endless name or number";
        }
        return e instanceof StreamReadException && e.getLocation() != null
                ? "is not valid JSON at column " + e.getLocation().getColumnNr()
                : UnreadableFileException.from(e).reason();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
