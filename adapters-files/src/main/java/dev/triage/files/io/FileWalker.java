package dev.triage.files.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.triage.domain.intake.IntakeNotes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The files at or below one path, depth first and by name. Only the path itself may be a pipe. */
public final class FileWalker {
    private final Path root;
    private final Path ledgerFolder;
    private final IntakeNotes notes;
    private final Deque<Path> waiting = new ArrayDeque<>();
    private final SymlinkPolicy links;
    private final Predicate<String> isRead;
    private Path current;

    /**
     * A file to read.
     *
     * @param name its path below the folder given, with {@code /}, or its own name if it was given itself
     * @param given whether the user named this very file
     */
    public record FoundFile(Path file, String name, boolean given, BasicFileAttributes attributes) {}

    /** The test says whether a file of that name is of a kind that is read. */
    public FileWalker(Path root, Path ledgerFolder, Predicate<String> isRead, IntakeNotes notes) {
        this.isRead = isRead;
        this.links = new SymlinkPolicy(root, ledgerFolder, this::isReadAnyway);
        this.root = root;
        this.ledgerFolder = ledgerFolder;
        this.notes = notes;
        this.current = root;
        waiting.add(root);
    }

    /** The next file, or null at the end. After a failure at {@link #current()} the walk can go on. */
    public @Nullable FoundFile next() throws IOException {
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
            if (attributes.isSymbolicLink() && (isRead.test(current.toString()) || Files.isDirectory(current))) {
                Optional<String> objection = links.objectionTo(current);
                if (objection.isPresent()) {
                    notes.add(objection.get());
                    continue;
                }
                attributes = Files.readAttributes(current, BasicFileAttributes.class);
            }
            if (attributes.isRegularFile() || (given && PipeCopy.isAt(current))) {
                String name = String.valueOf(given ? root.getFileName() : root.relativize(current));
                return new FoundFile(current, name.replace(File.separatorChar, '/'), given, attributes);
            } else if (attributes.isDirectory()) {
                enter(current);
            } else if (given) {
                throw new UnreadableFileException("is a device or a socket; save its content to a file, and name that");
            } else {
                notes.add("files of other kinds skipped");
            }
        }
        return null;
    }

    public Path current() {
        return current;
    }

    private void enter(Path folder) throws IOException {
        boolean ours = Files.exists(ledgerFolder) && Files.isSameFile(folder, ledgerFolder);
        if (ours || (!folder.equals(root) && OwnFileDetector.holdsALedger(folder))) {
            notes.add("database folders skipped");
            return;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            entries.filter(entry -> !OwnFileDetector.isPartOfALedger(entry))
                    .sorted(Comparator.reverseOrder())
                    .forEachOrdered(waiting::push);
        }
    }

    private boolean isReadAnyway(Path below) {
        return isRead.test(below.toString())
                && StreamSupport.stream(below.spliterator(), false).noneMatch(name -> isHidden(name.toString()));
    }

    /** Office marks an open document with a twin whose name starts with {@code ~$}. */
    private static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("~$") || name.equals("__MACOSX");
    }
}
