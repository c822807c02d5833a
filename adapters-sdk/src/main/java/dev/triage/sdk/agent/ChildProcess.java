package dev.triage.sdk.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.TextExcerpt;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A child process that is written to and read by lines. Threads of its own hold its pipes, so no caller blocks on them. */
final class ChildProcess implements AutoCloseable {
    private static final int STDERR_BYTES = 1 << 16;

    /** The process wrote a line that is over the limit. */
    static final class LineTooLong extends IOException {
        private static final long serialVersionUID = 1;

        LineTooLong() {
            super("it wrote a line that is over the limit on a reply");
        }
    }

    private final Process process;
    private final int longestLine;
    private final Path home;
    private final UnaryOperator<String> scrub;
    /** It drops what is written after the close, which can come from another thread at any time. */
    private final ExecutorService writer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            ChildProcess::daemon,
            new ThreadPoolExecutor.DiscardPolicy());
    /** An empty element is the end of the output. */
    private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();

    /** Runs with only the given variables, in an empty folder inside {@code home}. Closing deletes {@code home}. */
    ChildProcess(
            List<String> command,
            Map<String, String> environment,
            Path home,
            UnaryOperator<String> scrub,
            int longestLine)
            throws IOException {
        this.longestLine = longestLine;
        this.home = home;
        this.scrub = scrub;
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(Files.createDirectory(home.resolve("work")).toFile())
                .redirectError(home.resolve("stderr").toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().putAll(Map.of("HOME", home.toString(), "TMPDIR", home.toString()));
        process = builder.start();
        daemon(this::readLines).start();
    }

    void write(String line) {
        writer.execute(() -> {
            try {
                process.getOutputStream().write((line + "\n").getBytes(UTF_8));
                process.getOutputStream().flush();
            } catch (IOException e) {
                // The process has gone, and the reader will say so.
            }
        });
    }

    /** The deadline is a value of {@link System#nanoTime()}. At the end of the output, the exception says why it ended. */
    String read(long deadline) throws IOException, TimeoutException, InterruptedException {
        long left = deadline - System.nanoTime();
        Optional<String> line = left > 0 ? lines.poll(left, TimeUnit.NANOSECONDS) : null;
        if (line == null) {
            throw new TimeoutException();
        }
        if (line.isEmpty()) {
            String status = process.waitFor(1, TimeUnit.SECONDS) ? " with status " + process.exitValue() : "";
            throw new EOFException("it ended" + status + stderr());
        }
        if (line.get().length() > longestLine) {
            throw new LineTooLong();
        }
        return scrub.apply(line.get());
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Kills the process, since a busy one that is asked to leave finishes its turn first. It has nothing to save. */
    void kill() {
        Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        kill();
        writer.shutdownNow();
        process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
        ScratchHomeFolder.delete(home);
    }

    private void readLines() {
        try (BufferedReader out = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
            String line;
            while ((line = ReplyLimit.readLine(out, longestLine)) != null) {
                lines.add(Optional.of(line));
            }
        } catch (IOException e) {
            // A pipe that breaks has ended too.
        } finally {
            lines.add(Optional.empty());
        }
    }

    private String stderr() throws IOException {
        try (InputStream in = Files.newInputStream(home.resolve("stderr"))) {
            // Scrubbed before it is cut, so that no part of a key is left at the edge.
            String text =
                    scrub.apply(new String(in.readNBytes(STDERR_BYTES), UTF_8)).strip();
            return text.isEmpty() ? "" : ": " + TextExcerpt.of(text);
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "claude-pipe");
        thread.setDaemon(true);
        return thread;
    }
}
