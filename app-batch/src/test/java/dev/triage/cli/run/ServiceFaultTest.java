package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An odd reply costs no other report its answer, and a fault of the service is never put down to the reports. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServiceFaultTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @ParameterizedTest
    @CsvSource({"503never, unavailable", "daylong, rate_limited", "huge, too_large"})
    void oneOddReplyIsThatReportsOutcomeAndTheOthersAreStored(String step, String kind) {
        user.triage("run", user.reports("odd:" + step, "b", "c", "d", "e"), "--concurrency", "2", "--tries", "1")
                .exits(1);
        assertThat(user.sql("SELECT report_key, kind FROM audit_reports WHERE state <> 'resolved'"))
                .containsExactly("odd " + kind);
        assertThat(user.api.calls("odd")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"messages", "batches"})
    void anOutageHaltsEvenASmallRunAndItsCallsAreFree(String backend) {
        String file = user.reports(3, "truncated");
        user.api.fault("529", 0);
        assertThat(user.triage("run", file, "--backend", backend, "--tries", "1", "--patience", "1s")
                        .exits(3)
                        .err())
                .contains("Halted (outage)");

        user.api.fault(null, 0);
        user.triage("run", file, "--tries", "1", "--max-attempts", "2").exits(1);
        assertThat(user.sql("SELECT DISTINCT state, kind FROM audit_reports")).containsExactly("retryable truncated");
    }

    @Test
    void onePipedReportWaitsForNoOutage() {
        user.api.fault("529", 0);
        user.pipe("Login fails\nSince Monday.", "run", "-", "--tries", "1").exits(1);
        assertThat(user.api.requests()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"messages", "batches"})
    void a413ForEveryRequestHaltsAndFailsNoReport(String backend) {
        user.api.fault("413", 0);
        assertThat(user.triage("run", user.reports(3, "ok"), "--backend", backend)
                        .exits(3)
                        .err())
                .contains("Halted (setup)");
        assertThat(user.sql("SELECT DISTINCT state FROM audit_reports")).containsExactly("pending");
    }

    @Test
    void aBatchResultOverTheLimitIsTooLargeAndTheRestIsCollected() {
        user.triage("run", user.reports("a", "b:huge", "c"), "--backend", "batches")
                .exits(1);
        assertThat(user.sql("SELECT report_key, kind FROM audit_reports WHERE state <> 'resolved'"))
                .containsExactly("b too_large");
    }
}
