package dev.triage.app.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Started;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SIGTERM goes to the process. Ctrl-C goes to its whole group, children included. */
class SignalTest {
    /** A shell starts a background job with SIGINT ignored, and a JVM would inherit that. */
    private static final List<String> IN_ITS_OWN_GROUP = List.of("setsid", "env", "--default-signal=INT");

    @RegisterExtension
    final Workspace user = new Workspace();

    @ParameterizedTest
    @CsvSource({"TERM, messages", "INT, messages", "TERM, agent", "INT, agent"})
    void aSignalSavesTheCallsInFlightAndLeavesNoProcess(String signal, String backend) throws Exception {
        String claude = System.getenv().getOrDefault("CLAUDE_EXECUTABLE", "");
        assumeTrue(backend.equals("messages") || !claude.isEmpty(), "CLAUDE_EXECUTABLE is not set");
        assumeTrue(System.getProperty("os.name").equals("Linux"), "setsid is a tool of Linux");
        user.env.putAll(Map.of("TRIAGE_CLAUDE", claude, "PATH", "/usr/bin:/bin"));
        user.api.latency(Duration.ofMillis(1_500));
        Started run = user.startUnder(
                IN_ITS_OWN_GROUP, "run", user.reports(50, "ok"), "--backend", backend, "--concurrency", "2");
        ProcessWatcher.until(run, () -> user.api.maxInFlight() == 2);
        List<ProcessHandle> children = run.process().descendants().toList();

        ProcessWatcher.signal(
                signal,
                signal.equals("INT") ? -run.process().pid() : run.process().pid());

        assertThat(run.await().exits(3).err()).contains("Stopped. The same command goes on");

        assertThat(user.sql("SELECT ok FROM audit_attempts"))
                .hasSize((int) user.api.answers())
                .containsOnly("true");
        assertThat(user.sql("SELECT outcome FROM audit_runs")).containsExactly("stopped");
        assertThat(children)
                .noneMatch(ProcessHandle::isAlive)
                .hasSizeGreaterThanOrEqualTo(backend.equals("agent") ? 2 : 0);
    }
}
