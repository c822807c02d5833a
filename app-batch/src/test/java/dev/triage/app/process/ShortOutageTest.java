package dev.triage.app.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Started;
import dev.triage.standin.StandIn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShortOutageTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aShortOutageIsWaitedOutWithTheProbeAlone() throws Exception {
        user.api.fault("529", 20);
        Started run = user.start("run", user.reports(100, "ok"), "--concurrency", "4");
        ProcessWatcher.until(run, () -> user.api.calls(StandIn.UNMARKED) >= 2);
        user.api.fault(null, 0);

        run.await().exits(0);
        assertThat(user.count("SELECT COUNT(*) FROM audit_attempts WHERE NOT ok"))
                .isBetween(10L, 14L);
        ProcessWatcher.assertEachHasItsOwnTicket(user, 100);
    }
}
