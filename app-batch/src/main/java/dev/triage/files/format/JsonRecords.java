package dev.triage.files.format;

import dev.triage.files.fields.FieldNames;
import dev.triage.files.fields.RawRecord;
import dev.triage.files.source.Limits;
import dev.triage.files.source.Text;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** JSON as one stream. Nothing marks where a record starts, so a syntax error ends the file. */
final class JsonRecords implements Records {
    private final Text text;
    private final JsonParser parser;
    private final JsonWalk walk;

    JsonRecords(Text text, FieldNames names, boolean mayHoldOne) {
        this.text = text;
        this.parser = JsonWalk.JSON.createParser(ObjectReadContext.empty(), text);
        this.walk = new JsonWalk(parser, names, 0, mayHoldOne);
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        text.nextRecord();
        try {
            return walk.next();
        } catch (JacksonException e) {
            throw Unreadable.fromHereOn(parser.currentLocation().getLineNr(), reason(e));
        }
    }

    static String reason(JacksonException e) {
        if (e instanceof UnexpectedEndOfInputException) {
            return "is not valid JSON: it is cut short";
        }
        if (e instanceof StreamConstraintsException) {
            return Limits.TOO_DEEP + ", or has an endless name or number";
        }
        return e instanceof StreamReadException && e.getLocation() != null
                ? "is not valid JSON at column " + e.getLocation().getColumnNr()
                : Unreadable.from(e).reason();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
