package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.render.OutputSpool;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Standard output, which may fail. */
public final class StandardOutput {
    private static final int FILE_TYPE = 0xF000;
    private static final Set<Integer> PIPE_OR_SOCKET = Set.of(0x1000, 0xC000);

    private StandardOutput() {}

    /** Returns whether all of it was written. */
    static boolean copy(OutputSpool spool, CliEnvironment cli) throws IOException {
        Reader text = spool.reader();
        char[] buffer = new char[1 << 16];
        for (int length = text.read(buffer); length >= 0 && !cli.out().checkError(); length = text.read(buffer)) {
            cli.out().write(buffer, 0, length);
        }
        return !cli.out().checkError();
    }

    /** The exit code of a command that has printed all it had. A reader who left early, as {@code head} does, is no failure. */
    public static int finish(CliEnvironment cli) {
        if (!cli.out().checkError() || isPipe()) {
            return ExitCode.DONE;
        }
        cli.say("triage: Cannot write to standard output, so it is incomplete. Is the disk full?");
        return ExitCode.HALTED;
    }

    /** A PrintWriter does not tell why it failed, but a pipe fails only when its reader has gone. */
    private static boolean isPipe() {
        try {
            return PIPE_OR_SOCKET.contains(
                    (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE);
        } catch (IOException e) {
            return false;
        }
    }
}
