package dev.triage.files.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.IntakeNotes;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text, and notes each encoding other than UTF-8 that it finds.
 *
 * @param encoding the user's, or null to detect it
 */
public record TextDecoder(@Nullable Charset encoding, IntakeNotes notes) {

    public static TextDecoder detecting() {
        return new TextDecoder(null, new IntakeNotes());
    }

    /** For a text whose encoding the user need not hear of. */
    public TextDecoder silently() {
        return new TextDecoder(encoding, new IntakeNotes());
    }

    public BoundedTextReader open(ByteSource bytes) throws IOException {
        Charset charset = encodingOf(bytes);
        return BoundedTextReader.of(new InputStreamReader(bytes.open(), charset));
    }

    /** All of a text that is no larger than a report. */
    public String whole(InputStream in) throws IOException {
        byte[] content = BoundedTextReader.bounded(in);
        return BoundedTextReader.withoutMarks(new String(content, encodingOf(ByteSource.of(content))));
    }

    private Charset encodingOf(ByteSource bytes) throws IOException {
        if (encoding != null) {
            return encoding;
        }
        Charset found = EncodingDetector.of(bytes);
        if (!found.equals(UTF_8)) {
            notes.add("files taken to be in " + found.name(), Remedy.NAME_ENCODING);
        }
        return found;
    }
}
