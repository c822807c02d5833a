package dev.triage.app.job.messagebatch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A result is about what was sent, whatever has happened to its report since. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChangeWhileSubmittedTest extends MessageBatchTestBase {

    @Test
    void theResultForAnEditedReportIsNotItsTicket() {
        user.write("in/a.txt", "The first text. [[ref:old]]");
        submit("in");
        user.write("in/a.txt", "The second text. [[ref:new]] [[do:refusal]]");
        user.api.batches().endAll();

        assertThat(run("in", "--format", "jsonl").exits(1).jsonLines()).hasSize(1);

        assertThat(user.sql("SELECT revision, ok FROM audit_attempts ORDER BY 1"))
                .containsExactly("1 true", "2 false");
        assertThat(user.sql("SELECT state, ticket FROM audit_reports")).containsExactly("failed null");
        assertThat(user.sql("SELECT resolved, failed FROM audit_runs WHERE run_id = 2"))
                .containsExactly("0 1");
    }

    @Test
    void resultsForAnEarlierTaskAreHeldToItAndAskedForAnew() {
        submit(user.reports("a:ok", "b:529,ok", "c:404,ok"));
        user.api.batches().endAll();
        user.write(
                "schema.json",
                "{\"type\":\"object\",\"properties\":{\"team\":{\"type\":\"string\"}},\"required\":[\"team\"]}");

        run("--schema", "schema.json").exits(0);

        assertThat(user.sql("SELECT task_version, ok FROM audit_attempts WHERE report_key = 'a' ORDER BY 1"))
                .containsExactly("1 true", "2 true");
        assertThat(user.sql("SELECT DISTINCT field FROM audit_fields")).containsExactly("team");
        assertThat(user.sql("SELECT resolved, retryable, attempts FROM audit_runs WHERE run_id = 2"))
                .containsExactly("3 0 6");
    }

    @Test
    void ofAForgottenReportOnlyTheCostIsKept() {
        submit(user.reports("a:ok", "b:blank"));
        user.triage("forget", "a", "b").exits(0);
        user.api.batches().endAll();

        assertThat(run("--format", "jsonl").exits(0).out()).isEmpty();

        assertThat(user.sql("SELECT raw_output, ticket, reason, cost_usd > 0 FROM audit_attempts"))
                .containsExactly("null null null true", "null null null true");
        assertThat(user.count("SELECT COUNT(*) FROM audit_errors")).isZero();
        assertThat(batches()).containsExactly("collected 2");
    }

    @Test
    void aCopyOfTheLedgerCollectsItsOpenBatches() {
        submit(user.reports(3, "ok"));
        user.triage("copy", "--to", "moved").exits(0);
        user.api.batches().endAll();

        assertThat(run("--db", "moved").exits(0).err()).contains("3 resolved");

        assertThat(user.api.answers()).isEqualTo(3);
    }
}
