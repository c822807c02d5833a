package dev.triage.app.job.messagebatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace.Result;
import dev.triage.standin.StandIn;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A night on message batches comes to the same verdicts as one on direct calls, at half the price. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MessageBatchRunTest extends MessageBatchTestBase {

    @Test
    void retriesAndCorrectionsGoInAFollowingBatch() {
        String file = user.reports(
                "a:ok",
                "b:529,ok",
                "c:blank,ok",
                "d:refusal",
                "e:expire,ok",
                "f:truncated,ok",
                "g:toolong",
                "h:400",
                "i:cut,ok");

        Result result = run(file, "--format", "jsonl").exits(1);

        assertThat(user.api.batches().sizes()).containsExactly(9, 5);
        assertThat(user.sql("SELECT report_key, kind FROM audit_attempts WHERE NOT ok ORDER BY 1"))
                .containsExactly(
                        "b unavailable",
                        "c invalid_output",
                        "d refused",
                        "e expired",
                        "f truncated",
                        "g too_large",
                        "h rejected",
                        "i no_result");
        assertThat(user.sql("SELECT report_key FROM audit_attempts WHERE purpose = 'correction'"))
                .containsExactly("c");
        assertThat(user.sql("SELECT report_key FROM audit_attempts WHERE cost_usd IS NULL"))
                .containsExactly("i");
        assertThat(user.sql("SELECT resolved, retryable, failed, probes FROM audit_runs"))
                .containsExactly("6 0 3 1");
        assertThat(result.jsonLines())
                .extracting(line -> line.path("key").asString())
                .containsExactlyInAnyOrder("a", "b", "c", "d", "e", "f", "g", "h", "i");
        assertThat(user.sql("SELECT field_value FROM audit_fields WHERE report_key = 'b' AND field = 'summary'")
                        .get(0))
                .endsWith(" b");
    }

    @Test
    void aReportGetsItsTriesAndThenWaitsForTheNextRun() {
        run(user.reports("a:500", "b:blank,blank,ok"), "--tries", "2").exits(1);

        assertThat(user.api.calls()).isEqualTo(Map.of("a", 2, "b", 3, StandIn.UNMARKED, 1));
        assertThat(states()).containsExactly("resolved 1", "retryable 1");
    }

    @Test
    void costAndDryRunUseHalfThePrice() {
        String file = user.reports(3, "ok");
        BigDecimal direct = estimate(user.triage("run", file, "--dry-run", "--format", "jsonl"));
        assertThat(estimate(run(file, "--dry-run", "--format", "jsonl")).multiply(BigDecimal.valueOf(2)))
                .isEqualByComparingTo(direct);

        run(file, "--price", "claude-haiku-5-5=0/1000").exits(0);

        assertThat(user.sql("SELECT r.cost_usd, b.cost_usd FROM audit_runs r, audit_batches b"))
                .containsExactly("0.15 0.15");
    }

    @Test
    void cronSubmitsOneNightAndCollectsTheNextWithWhatWasSent() {
        user.api.batches().hold();
        run(user.reports("a:ok", "b:retract"), "--no-wait", "--model", "old", "--price", "old=0/100")
                .exits(0);
        assertThat(states()).containsExactly("submitted 2");
        run("--no-wait").exits(0);
        user.api.batches().endAll();

        run("--no-wait").exits(0);

        assertThat(user.sql("SELECT DISTINCT run_id, model, backend, cost_usd, request_id FROM audit_attempts"))
                .containsExactly("3 old batches 0.005 msgbatch_1");
        assertThat(user.sql("SELECT resolved, failed, cost_usd FROM audit_runs ORDER BY run_id"))
                .containsExactly("0 0 0", "0 0 0", "1 1 0.01");
        assertThat(user.triage("run", "--no-wait").exits(2).err()).contains("--backend batches");
    }

    @Test
    void anotherBackendAndARetryLeaveSubmittedReportsAlone() {
        submit(user.reports("a:ok"));

        assertThat(user.triage("run", user.reports("a:ok", "b:ok")).exits(0).err())
                .contains("1 open batch", "triage run --backend batches");
        assertThat(user.triage("retry", "a").exits(0).err()).contains("Reports reopened: 0", "1 open batch");

        assertThat(user.api.calls()).isEqualTo(Map.of("a", 1, "b", 1));
    }

    @Test
    void aLargeBatchWaitsForTheProbe() {
        user.api.fault("400", 0);

        assertThat(run(user.reports(100, "ok")).exits(3).err()).contains("Halted (setup)");

        assertThat(user.api.batches().sizes()).isEmpty();
        assertThat(states()).containsExactly("pending 100");
    }

    @Test
    void noCreditInTheResultsHaltsAndLeavesNothingSubmitted() {
        user.api.fault("credit", 4);
        assertThat(run(user.reports(10, "ok")).exits(3).err()).contains("Halted (billing)");
        assertThat(states()).containsExactly("pending 6", "resolved 4");

        user.api.fault(null, 0);
        run().exits(0);

        assertThat(user.api.answers()).isEqualTo(10);
    }

    @Test
    void openBatchesCountAgainstTheBudgetOfEveryRun() {
        String[] night = {user.reports(10, "ok"), "--no-wait", "--budget", "0.005"};
        user.api.batches().hold();

        assertThat(run(night).exits(0).err()).contains("The budget holds back 6 reports");
        run(night).exits(0);
        assertThat(user.api.batches().sizes()).containsExactly(4);

        user.api.batches().endAll();
        run("--budget", "0.005").exits(0);
        assertThat(user.api.batches().sizes()).containsExactly(4, 4, 2);
    }

    @Test
    void aSpentBudgetHalts() {
        assertThat(run(user.reports(60, "ok"), "--budget", "0.0015").exits(3).err())
                .contains("Halted (budget)");

        assertThat(new BigDecimal(user.sql("SELECT cost_usd FROM audit_runs").get(0)))
                .isBetween(new BigDecimal("0.0003"), new BigDecimal("0.0015"));
    }

    @Test
    void twentyNeighboursThatFailValidationHalt() {
        assertThat(run(user.reports(20, "blank")).exits(3).err()).contains("Suspect the schema");
    }

    @Test
    void scatteredValidationFailuresDoNotHaltThoughTheyEndUpInOneBatch() {
        run(user.reports(IntStream.range(0, 60)
                        .mapToObj(n -> "r" + n + (n % 2 == 0 ? ":ok" : ":blank"))
                        .toArray(String[]::new)))
                .exits(1);

        assertThat(user.api.batches().sizes()).containsExactly(60, 30, 30);
    }

    @Test
    void aGatewayThatTakesLessGetsSmallerBatches() {
        user.api.batches().refuseAbove(5_000);
        user.write("in/long.txt", "It broke. ".repeat(1_000));
        user.triage("import", "in").exits(0);

        run(user.reports(8, "ok")).exits(1);

        assertThat(user.sql("SELECT report_key, kind FROM audit_reports WHERE state <> 'resolved'"))
                .containsExactly("long.txt too_large");
        assertThat(user.api.answers()).as("with the probe").isEqualTo(9);
    }

    @Test
    void longReportsAreSplitByBytes() {
        IntStream.range(0, 17).forEach(n -> user.write("in/" + n + ".txt", n + " it broke.".repeat(190_000)));

        run("in", "--budget", "none").exits(0);

        assertThat(user.api.batches().sizes()).containsExactly(15, 2);
    }

    @Test
    void cancelKeepsWhatHadFinishedAndMakesNoBatch() {
        submit(user.reports(6, "ok"));
        user.api.batches().foreign(6);
        user.triage("import", user.reports(7, "ok")).exits(0);

        user.triage("cancel").exits(0);

        assertThat(states()).containsExactly("pending 1", "resolved 3", "retryable 3");
        assertThat(user.api.batches().sizes()).hasSize(2);
        assertThat(user.api.batches().cancelled()).isEqualTo(1);
        assertThat(user.triage("cancel").exits(0).err()).contains("No batch is open");
    }

    @Test
    void statusShowsEachOpenBatchAndHowToCollectIt() {
        submit(user.reports(2, "ok"));
        user.api.batches().creates("drop");
        submit(user.reports(5, "ok"));

        assertThat(user.triage("status").exits(0).out())
                .contains(
                        "Open batch 1 (msgbatch_1): 2 reports",
                        "Open batch 2 (unconfirmed): 3 reports",
                        "Next: triage run --backend batches");
        assertThat(user.triage("status", "--format", "jsonl").out())
                .contains("\"batch_id\":\"msgbatch_1\",\"reports\":2");
    }

    @Test
    void aReportOnStandardInputIsPrintedOnceItsBatchIsCollected() {
        user.api.batches().hold();
        assertThat(user.pipe("It broke.", "run", "-", "--backend", "batches", "--no-wait")
                        .exits(0)
                        .out())
                .isEmpty();
        assertThat(user.pipe("It broke.", "run", "-").exits(1).err()).contains("1 open batch");
        user.api.batches().endAll();

        assertThat(user.pipe("It broke.", "run", "-", "--backend", "batches", "--format", "jsonl")
                        .exits(0)
                        .jsonLines())
                .hasSize(1);
    }

    @Test
    void checkMakesNoBatch() {
        assertThat(user.triage("check", "--backend", "batches").exits(0).out())
                .contains("on batches gave a valid ticket");
        assertThat(user.api.batches().sizes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"PT0S, 1, PT0.2S", "PT10S, 1, PT2S", "PT10S, 25, PT5S", "PT3H, 1, PT1M"})
    void looksAreQuickAtFirstAndGentleLater(Duration waited, int batches, Duration gap) {
        assertThat(PollTimer.gap(waited, batches)).isEqualTo(gap);
    }

    private static BigDecimal estimate(Result dryRun) {
        return dryRun.exits(0).jsonLines().get(0).path("cost_usd").decimalValue();
    }
}
