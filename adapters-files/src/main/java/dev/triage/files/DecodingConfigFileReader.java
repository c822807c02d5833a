package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.files.io.TextDecoder;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.ports.out.ConfigFileReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a small text file, such as a schema or settings, in whatever encoding it was saved. */
public final class DecodingConfigFileReader implements ConfigFileReader {
    @Override
    public String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new InvalidInput(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw refusal(file.toString(), e);
        }
    }

    @Override
    public String read(InputStream in, String name) {
        try {
            return TextDecoder.detecting().whole(in).replace("\r\n", "\n");
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    private static InvalidInput refusal(String name, IOException e) {
        return new InvalidInput(name + " " + UnreadableFileException.from(e).reason(), e);
    }
}
