package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Text;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a small text file, such as a schema or settings, in whatever encoding it was saved. */
public final class TextFiles {
    private TextFiles() {}

    /** The whole text. Throws {@link InvalidInput}, naming the file, if it cannot be read. */
    public static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new InvalidInput(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw refusal(file.toString(), e);
        }
    }

    /** The same for a stream, which stays open. */
    public static String read(InputStream in, String name) {
        try {
            return Text.whole(in, new Notes()).replace("\r\n", "\n");
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    private static InvalidInput refusal(String name, IOException e) {
        return new InvalidInput(name + " " + Unreadable.from(e).reason(), e);
    }
}
