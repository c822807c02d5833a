package dev.triage.app.intake.source;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files at or below one path, depth first and by name. Only the path itself may be a link. */
public final class FileWalk {
    private final Path root;
    private final Path ledgerFolder;
    private final Notes notes;
    private final Deque<Path> waiting = new ArrayDeque<>();
    private Path current;

    /**
     * A file to read.
     *
     * @param name its path below the folder given, with {@code /}, or its own name if it was given itself
     * @param given whether the user named this very file
     */
    public record Found(Path file, String name, boolean given, BasicFileAttributes attributes) {}

    public FileWalk(Path root, Path ledgerFolder, Notes notes) {
        this.root = root;
        this.ledgerFolder = ledgerFolder;
        this.notes = notes;
        this.current = root;
        waiting.add(root);
    }

    /** The next file, or null at the end. After a failure at {@link #current()} the walk can go on. */
    public @Nullable Found next() throws IOException {
        while (!waiting.isEmpty()) {
            current = waiting.pop();
            boolean given = current.equals(root);
            if (!given && isHidden(String.valueOf(current.getFileName()))) {
                notes.add("hidden files skipped");
                continue;
            }
            BasicFileAttributes attributes = given
                    ? Files.readAttributes(current, BasicFileAttributes.class)
                    : Files.readAttributes(current, BasicFileAttributes.class, NOFOLLOW_LINKS);
            if (attributes.isRegularFile()) {
                String name = String.valueOf(given ? root.getFileName() : root.relativize(current));
                return new Found(current, name.replace(File.separatorChar, '/'), given, attributes);
            } else if (attributes.isDirectory()) {
                enter(current);
            } else if (given) {
                throw new Unreadable("is a pipe or a device; save its content to a file, or give - for one report");
            } else {
                notes.add(attributes.isSymbolicLink() ? "links not followed" : "files of other kinds skipped");
            }
        }
        return null;
    }

    public Path current() {
        return current;
    }

    private void enter(Path folder) throws IOException {
        if (Files.exists(ledgerFolder) && Files.isSameFile(folder, ledgerFolder)) {
            notes.add("database folders skipped");
            return;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            entries.sorted(Comparator.reverseOrder()).forEachOrdered(waiting::push);
        }
    }

    /** Office marks an open document with a twin whose name starts with {@code ~$}. */
    private static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("~$") || name.equals("__MACOSX");
    }
}
