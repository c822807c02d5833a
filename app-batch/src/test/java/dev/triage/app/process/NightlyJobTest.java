package dev.triage.app.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Started;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Runs the script of the CronJob in {@code deploy}, with no cluster and no workers. */
class NightlyJobTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aRefusedReportIsNoFailureButUnreadableInputAndAHaltAre() throws Exception {
        job(user.reports("a:ok", "b:refusal")).await().exits(0);
        job(user.write("cut.json", "[{\"id\": \"c\", \"title\":").toString())
                .await()
                .exits(1);
        job(user.reports("d:credit")).await().exits(3);
    }

    @Test
    void sigtermReachesTheRun() throws Exception {
        user.api.latency(Duration.ofMillis(200));
        user.env.put("TRIAGE_CONCURRENCY", "1");
        Started job = job(user.reports(1_000, "ok"));
        while (user.api.answers() == 0 && job.process().isAlive()) {
            Thread.sleep(20);
        }
        job.process().destroy();
        job.await().exits(3);
        assertThat(user.sql("SELECT outcome FROM audit_runs")).containsExactly("stopped");
    }

    private Started job(String reports) throws IOException {
        String manifest = Files.readString(Path.of("../deploy/nightly.yaml"));
        String script = manifest.substring(manifest.indexOf("- |\n") + 4, manifest.indexOf("envFrom:"));
        // The script's arguments are the command line that starts triage.
        return user.startUnder(List.of(
                "sh", "-c", script.replace("triage ", "\"$@\" ").replace("/reports --distributed", reports), "job"));
    }
}
