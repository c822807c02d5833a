package dev.triage.app.run;

import dev.triage.ports.LedgerException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** A temporary folder that holds reports' text, and so is deleted even if a signal ends the process. */
final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final Thread onExit = new Thread(this::delete);

    ScratchFolder() {
        try {
            path = Files.createTempDirectory("triage-dry-run-");
        } catch (IOException e) {
            throw new LedgerException("A dry run needs a temporary folder: " + e.getMessage(), e);
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    Path path() {
        return path;
    }

    @Override
    public void close() {
        delete();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    private void delete() {
        FileSystemUtils.deleteRecursively(path.toFile());
    }
}
