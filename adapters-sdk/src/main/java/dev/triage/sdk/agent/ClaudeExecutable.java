package dev.triage.sdk.agent;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the user's {@code claude} and checks its version. It is proprietary, so it is never bundled. */
final class ClaudeExecutable {
    /** An older one does not say which message it answered, or that it ran a report as a command. */
    private static final int[] OLDEST = {2, 1, 293};

    private static final Pattern VERSION = Pattern.compile("(\\d{1,9})\\.(\\d{1,9})\\.(\\d{1,9}).*Claude Code.*");

    private ClaudeExecutable() {}

    static Path find(String claude, String searchPath) {
        boolean isPath = claude.contains("/") || claude.contains(File.separator);
        Stream<File> candidates = isPath
                ? Stream.of(new File(claude))
                : Stream.of(searchPath.split(File.pathSeparator))
                        .filter(folder -> !folder.isEmpty())
                        .map(folder -> new File(folder, claude));
        return candidates
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst()
                .map(file -> file.toPath().toAbsolutePath())
                .orElseThrow(() -> unusable(
                        (isPath
                                ? claude + " is not an executable file. "
                                : "There is no " + claude + " on the PATH. ")));
    }

    private static InvalidInput unusable(String why) {
        return new InvalidInput(
                why + "Install Claude Code " + OLDEST[0] + "." + OLDEST[1] + "." + OLDEST[2] + " or newer.",
                Remedy.NAME_EXECUTABLE);
    }

    /** Checks the line that {@code --version} printed. */
    static void checkVersion(Path executable, String line) {
        Matcher version = VERSION.matcher(line);
        if (!version.matches()) {
            throw unusable(executable + " is not the claude executable. ");
        }
        if (Arrays.compare(
                        IntStream.rangeClosed(1, 3)
                                .map(part -> Integer.parseInt(version.group(part)))
                                .toArray(),
                        OLDEST)
                < 0) {
            throw unusable(executable + " is too old, at version " + line.substring(0, version.end(3)) + ". ");
        }
    }
}
