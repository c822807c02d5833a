package dev.triage.ports.out;

import java.io.InputStream;
import java.nio.file.Path;

/** Reads the small files that set a run up, such as a schema or settings, in whatever encoding they were saved. */
public interface ConfigFileReader {
    /** The whole text. Throws {@link InvalidInput}, naming the file, if it cannot be read. */
    String read(Path file);

    /** The same for a stream, which stays open. */
    String read(InputStream in, String name);
}
