package dev.triage.app.job.messagebatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace.Started;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever goes wrong between us and a message batch, no report is paid for twice, and none stays submitted. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PayOnceTest extends MessageBatchTestBase {

    @ParameterizedTest
    @ValueSource(strings = {"PT0S", "PT-3H", "PT3H"})
    void aBatchWhoseReplyWasLostIsToldFromLookalikesWhateverTheClocksSay(Duration skew) {
        user.api.batches().setClock(skew);
        user.api.batches().foreign(5);
        user.api.batches().creates("drop");
        submit(user.reports(5, "ok"));
        IntStream.range(0, 4).forEach(n -> user.api.batches().foreign(5));
        pass(Duration.ofHours(1));
        run("--no-wait").exits(0);
        assertThat(batches()).containsExactly("unconfirmed 5");
        user.api.batches().endAll();

        run().exits(0);

        assertThat(user.sql("SELECT batch_id, state FROM audit_batches")).containsExactly("msgbatch_2 collected");
        assertThat(states()).containsExactly("resolved 5");
        assertThat(user.api.answers()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vanish", "500"})
    void aBatchThatWasNeverCreatedIsSentAgainOnceThatIsCertain(String fate) {
        user.api.batches().creates(fate);
        user.api.batches().hold();
        user.api.batches().foreign(2);
        run(user.reports(2, "ok"), "--no-wait").exits(0);
        assertThat(states()).containsExactly("submitted 2");
        user.api.batches().endAll();
        run("--no-wait").exits(0);
        pass(Duration.ofHours(23));
        assertThat(run("--patience", "100ms").exits(3).err()).contains("stays open for a day", "cancel --abandon");
        assertThat(batches()).containsExactly("unconfirmed 2");

        pass(Duration.ofHours(25));
        run().exits(0);
        assertThat(batches()).containsExactly("not_created 2", "collected 2");
        assertThat(user.count("SELECT COUNT(*) FROM audit_attempts")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"credit, billing", "401, auth", "400, setup"})
    void aRefusedBatchHaltsAndLeavesItsReportsAsTheyWere(String refusal, String cause) {
        user.api.batches().creates(refusal);

        assertThat(run(user.reports(2, "ok")).exits(3).err()).contains("Halted (" + cause + ")");

        assertThat(states()).containsExactly("pending 2");
        assertThat(batches()).containsExactly("not_created 2");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, 1", "2, 2"})
    void aPassing404GivesNoBatchUp(int looks, int results) {
        submit(user.reports(5, "ok"));
        user.api.batches().endAll();
        pass(Duration.ofHours(30));
        user.api.batches().hide(looks, results);

        run().exits(0);
        assertThat(batches()).containsExactly("collected 5");
        assertThat(user.api.answers()).isEqualTo(5);
    }

    @Test
    void aBatchThatShowsAgainGetsAWholeDayTheNextTimeItIsMissing() {
        submit(user.reports(2, "ok"));
        user.api.batches().hide(99, 0);
        assertThat(run("--no-wait").exits(0).err()).contains("stays open for a day");
        user.api.batches().hide(0, 0);
        run("--no-wait").exits(0);
        pass(Duration.ofHours(25));
        user.api.batches().endAll();
        user.api.batches().hide(0, 99);

        run("--no-wait").exits(0);
        assertThat(batches()).containsExactly("submitted 2");
        user.triage("cancel", "--abandon").exits(0);
        assertThat(batches()).containsExactly("lost 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"429", "529"})
    void aBatchThatWasTurnedAwayForLoadIsSentAgain(String refusal) {
        user.api.batches().creates(refusal);

        run(user.reports(2, "ok")).exits(0);

        assertThat(batches()).containsExactly("not_created 2", "collected 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cut", "short"})
    void aDownloadThatStopsHalfwayIsRepeatedAndStoredOnce(String how) {
        user.api.batches().downloads(how);

        run(user.reports(10, "ok")).exits(0);

        assertThat(user.count("SELECT COUNT(*) FROM audit_attempts")).isEqualTo(10);
        assertThat(user.api.answers()).isEqualTo(10);
    }

    @Test
    void anOutageHaltsAndLeavesTheBatchOpen() {
        submit(user.reports(2, "ok"));
        user.api.close();

        assertThat(run("--patience", "200ms").exits(3).err()).contains("Halted (outage)");

        assertThat(states()).containsExactly("submitted 2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void reportsWhoseResultsAreGoneExpireAtAnUnknownCost(boolean archived) {
        submit(user.reports(2, "ok"));
        user.api.batches().endAll();
        if (archived) {
            user.api.batches().archiveAll();
        } else {
            user.api.batches().deleteAll();
            run("--no-wait").exits(0);
        }
        pass(Duration.ofHours(25));

        run().exits(0);

        assertThat(user.sql("SELECT kind, cost_usd FROM audit_attempts WHERE NOT ok"))
                .containsExactly("expired null", "expired null");
        assertThat(batches()).containsExactly("lost 2", "collected 2");
    }

    @Test
    void anotherAccountsKeyGivesNoBatchUpUnlessToldTo() {
        submit(user.reports(2, "ok"));
        pass(Duration.ofHours(1));
        user.api.batches().deleteAll();
        user.env.put("ANTHROPIC_API_KEY", "sk-ant-of-another-account");

        assertThat(run().exits(3).err()).contains("another key", "cancel --abandon");
        user.triage("cancel").exits(3);
        assertThat(states()).containsExactly("submitted 2");

        user.triage("cancel", "--abandon").exits(0);
        assertThat(states()).containsExactly("retryable 2");
    }

    @Test
    void aNewKeyOfTheSameAccountCollects() {
        submit(user.reports(2, "ok"));
        user.api.batches().endAll();
        user.env.put("ANTHROPIC_API_KEY", "sk-ant-rotated");

        run().exits(0);

        assertThat(batches()).containsExactly("collected 2");
    }

    @Test
    void cancelLeavesABatchThatIsNotProvenToBeOurs() {
        user.api.batches().creates("drop");
        submit(user.reports(2, "ok"));

        assertThat(user.triage("cancel").exits(1).err()).contains("Left open");

        assertThat(user.api.batches().cancelled()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"ok, false, 3", "drop, true, 137"})
    void aRunThatIsEndedWhileItWaitsLeavesItsBatchForTheNext(String create, boolean killed, int exit) throws Exception {
        user.api.batches().hold();
        user.api.batches().creates(create);
        Started first = user.start("run", user.reports(20, "ok"), "--backend", "batches");
        await(() -> !user.api.batches().sizes().isEmpty());
        if (killed) {
            first.process().destroyForcibly();
        } else {
            first.process().destroy();
        }
        first.await().exits(exit);
        assertThat(states()).containsExactly("submitted 20");
        user.api.batches().endAll();

        run().exits(0);

        assertThat(states()).containsExactly("resolved 20");
        assertThat(user.api.answers()).isEqualTo(20);
    }
}
