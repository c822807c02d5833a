package dev.triage.files.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Decides which links in a folder to follow: those to a file inside it that is not read under any other name. */
final class SymlinkPolicy {
    private final Path root;
    private final Path ledgerFolder;
    private final Predicate<Path> isReadAnyway;
    private final Set<Path> followed = new HashSet<>();

    /** The test takes a file's path below the root. */
    SymlinkPolicy(Path root, Path ledgerFolder, Predicate<Path> isReadAnyway) {
        this.root = root;
        this.ledgerFolder = ledgerFolder;
        this.isReadAnyway = isReadAnyway;
    }

    /** The note for a link that is not to be followed. */
    Optional<String> objectionTo(Path link) throws IOException {
        Path folder = root.toRealPath();
        Path target = Files.exists(link) ? link.toRealPath() : folder;
        if (!target.startsWith(folder)) {
            return Optional.of("links that lead out of the folder, not followed (give each as a path to read it)");
        }
        if (!Files.isRegularFile(target)) {
            return Optional.of("links to folders or to nothing, not followed");
        }
        if (OwnFileDetector.isPartOfALedger(target)
                || (Files.exists(ledgerFolder) && target.startsWith(ledgerFolder.toRealPath()))) {
            return Optional.of("links into a database folder, not followed");
        }
        return isReadAnyway.test(folder.relativize(target)) || !followed.add(target)
                ? Optional.of("links to files that are read under another name")
                : Optional.empty();
    }
}
