package dev.triage.app.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.standin.ScratchPostgres;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(ScratchPostgres.AVAILABLE)
class PostgresPruneTest extends OnPostgres {
    @Test
    void pruningKeepsTicketsAndANotificationIsKeptForLater() throws IOException {
        work.triage("import", work.reports("b")).exits(0);
        work.triage("prune", "--before", "0s").exits(0);
        try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            work.env.put("TRIAGE_NOTIFY", "http://127.0.0.1:" + closed.getLocalPort() + "/made-up");
        }
        assertThat(work.triage("run", work.reports("a", "b"), "--notify-where", "summary=The summary of report a")
                        .exits(0)
                        .err())
                .contains("could not be reached. The next run sends it.");
        work.triage("status", "--check").exits(0);

        assertThat(work.triage("prune", "--before", "0s").exits(0).err()).contains("Pruned 1 text ");

        assertThat(work.sql("SELECT state, body, ticket IS NULL AS bare FROM audit_reports ORDER BY report_key"))
                .containsExactly("resolved null false", "skipped null true");
    }
}
