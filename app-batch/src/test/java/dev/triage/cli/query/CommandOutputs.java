package dev.triage.cli.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.UseCaseWiring;
import dev.triage.app.Workspace;
import dev.triage.cli.Cli;
import dev.triage.cli.common.CliEnvironment;
import dev.triage.files.DecodingConfigFileReader;
import dev.triage.ports.in.StopSignal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;

/** Runs a command whose standard output misbehaves. */
final class CommandOutputs {
    private CommandOutputs() {}

    interface OnWrite {
        void happen() throws IOException;
    }

    static int run(Workspace user, OnWrite onWrite, String... args) {
        Writer out = new Writer() {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                onWrite.happen();
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        return Cli.run(
                new CliEnvironment(
                        user.env,
                        user.folder,
                        InputStream.nullInputStream(),
                        new PrintWriter(out),
                        new PrintWriter(Writer.nullWriter()),
                        false,
                        new StopSignal(),
                        UseCaseWiring::forLedger,
                        new DecodingConfigFileReader()),
                args);
    }

    /** Starts a run in its own process, which resolves {@code a} and then waits for ever on {@code b}. */
    static Workspace.Started stuckRun(Workspace user) throws IOException, InterruptedException {
        Workspace.Started run = user.start("run", user.reports("a:ok", "b:hang"), "--concurrency", "2");
        while (user.api.calls("b") == 0 || user.count("SELECT COUNT(*) FROM audit_attempts") == 0) {
            assertThat(run.process().isAlive()).isTrue();
            Thread.sleep(50);
        }
        return run;
    }
}
