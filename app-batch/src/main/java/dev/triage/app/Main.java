package dev.triage.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.cli.Cli;
import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.ExitCode;
import dev.triage.db.LedgerDatabases;
import dev.triage.files.DecodingConfigFileReader;
import dev.triage.ports.in.StopSignal;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Binds the command line to the process: its streams, its signals and its exit code. */
public final class Main {
    private static final long LONGEST_STOP_SECONDS = 28;

    private Main() {}

    public static void main(String[] args) {
        LedgerDatabases.configureOwnProcess();
        StopSignal stop = new StopSignal();
        CompletableFuture<Integer> exit = new CompletableFuture<>();
        // A signal starts the JVM's shutdown. Only halt() can then give another exit code than the signal's.
        Thread onSignal = new Thread(() -> {
            if (!exit.isDone() && stop.raise()) {
                int code = exit.completeOnTimeout(ExitCode.HALTED, LONGEST_STOP_SECONDS, TimeUnit.SECONDS)
                        .join();
                Runtime.getRuntime().halt(code);
            }
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        CliEnvironment shell = new CliEnvironment(
                System.getenv(),
                Path.of("").toAbsolutePath(),
                System.in,
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                Boolean.getBoolean("triage.terminal"),
                stop,
                UseCaseWiring::forLedger,
                new DecodingConfigFileReader());
        int code = Cli.runAsProcess(shell, args);
        exit.complete(code);
        System.exit(code);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)));
    }
}
