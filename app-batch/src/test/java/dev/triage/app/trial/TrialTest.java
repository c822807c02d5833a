package dev.triage.app.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class TrialTest {
    private static final String MODELS = "--model claude-haiku-5-5 --model claude-sonnet-5-5";

    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aTrialChangesNoTicketAndPaysOnlyOnceForAnAnswer() {
        user.triage("run", user.reports("a", "b:ok,529,blank,ok", "c:refusal", "d"))
                .exits(1);
        user.write("short.md", "Be brief.");
        List<String> before = ledger();
        String variants = MODELS + " --instructions current --instructions short.md";

        List<JsonNode> rows = trial(variants + " --format jsonl").exits(0).jsonLines();

        assertThat(rows)
                .map(row -> row.get("tickets") + " " + row.get("failures"))
                .containsExactly("3 1", "3 1", "3 1", "3 1");
        assertThat(rows.get(2).get("cost_per_1000_usd").asDouble())
                .isGreaterThan(rows.get(1).get("cost_per_1000_usd").asDouble());
        assertThat(ledger()).isEqualTo(before);
        assertThat(user.count("SELECT COUNT(*) FROM audit_trials")).isEqualTo(18);
        assertThat(
                        user.sql(
                                "SELECT cost_usd = (SELECT SUM(cost_usd) FROM audit_trials) FROM audit_runs WHERE command = 'trial'"))
                .containsExactly("true");

        long requests = user.api.requests();
        assertThat(trial(variants + " --format jsonl").exits(0).jsonLines()).isEqualTo(rows);
        assertThat(user.api.requests()).isEqualTo(requests);

        user.write("short.md", "Be very brief.");
        trial(variants).exits(0);
        assertThat(user.api.requests()).isEqualTo(requests + 8);
    }

    @Test
    void aLargerSamplePaysForTheAddedReportsAndASmallOneSaysSo() {
        user.triage("import", user.reports(8, "ok")).exits(0);
        user.write(
                "labels.csv",
                "key,severity\n"
                        + IntStream.rangeClosed(1, 8)
                                .mapToObj(n -> "r" + n + ",low\n")
                                .collect(Collectors.joining()));

        assertThat(trial(MODELS + " --sample 3 --labels labels.csv").exits(0).out())
                .contains("too small to tell");
        assertThat(user.api.calls()).hasSize(3);
        trial(MODELS + " --sample 5").exits(0);

        assertThat(user.api.calls().values()).containsExactly(2, 2, 2, 2, 2);
        assertThat(user.sql("SELECT DISTINCT state FROM audit_reports")).containsExactly("pending");
    }

    @Test
    void labelsThatCannotBeScoredAreRefusedBeforeAnyCall() {
        user.triage("import", user.reports("a")).exits(0);
        user.write("labels.csv", "key,severity\na,Blocker\n");

        assertThat(trial("--labels labels.csv").exits(2).err()).contains("Blocker");
        assertThat(trial("--label nosuch").exits(2).err()).contains("nosuch");
        assertThat(trial("--model claude-haiku-5-5 --model unpriced").exits(2).err())
                .contains("unpriced");
        assertThat(user.api.requests()).isZero();
        assertThat(user.sql("SELECT command FROM audit_runs")).containsExactly("import");
    }

    @Test
    void theBudgetIsForAllVariantsTogether() {
        user.triage("import", user.reports(10, "ok")).exits(0);
        // A call costs $0.10, and could cost $4.096.
        String variants = "--model a --model b --price a=0/1000 --price b=0/1000 --budget 5.5";

        assertThat(trial(variants).exits(3).err()).contains("Halted (budget)");
        assertThat(user.api.answers()).isEqualTo(15);
        trial(variants).exits(0);
        assertThat(user.api.answers()).isEqualTo(20);
    }

    @Test
    void aHaltEndsEveryVariantAndIsNotTheLastRun() {
        user.triage("run", user.reports(4, "ok")).exits(0);
        String status = user.triage("status", "--format", "json")
                .exits(0)
                .jsonLines()
                .get(0)
                .get("last_run")
                .toString();
        user.api.fault("401", 0);

        assertThat(trial(MODELS + " --concurrency 1").exits(3).err()).contains("Halted (auth)");

        assertThat(user.sql("SELECT DISTINCT model FROM audit_trials")).containsExactly("claude-haiku-5-5");
        assertThat(user.triage("status", "--format", "json")
                        .exits(0)
                        .jsonLines()
                        .get(0)
                        .get("last_run"))
                .hasToString(status);
    }

    @Test
    void aHaltedRetryGoesOnAfterATrial() {
        user.triage("run", user.reports("a", "b", "c")).exits(0);
        user.api.fault("401", 4);
        user.triage("retry", "a", "b", "c", "--concurrency", "1").exits(3);
        user.api.fault(null, 0);
        trial("--sample 1").exits(0);

        user.triage("retry", "a", "b", "c").exits(0);

        assertThat(user.count("SELECT COUNT(*) FROM audit_attempts WHERE ok")).isEqualTo(6);
    }

    @Test
    void forgettingAReportRemovesItsAnswersAndKeepsTheirCost() {
        user.triage("import", user.reports("a:blank,ok", "b")).exits(0);
        trial("--sample 2").exits(0);

        user.triage("forget", "a").exits(0);

        assertThat(user.sql(
                        "SELECT report_key FROM audit_trials WHERE COALESCE(ticket, raw_output, reason) IS NOT NULL"))
                .containsExactly("b");
        assertThat(user.count("SELECT COUNT(cost_usd) FROM audit_trials")).isEqualTo(3);
    }

    @Test
    void aSkippedReportIsNotSent() {
        user.write("issues.csv", "id,title,status\na,Open one,Open\nb,Closed one,Closed\n");
        user.triage("import", "issues.csv", "--skip", "closed").exits(0);

        trial("--sample 2").exits(0);

        assertThat(user.sql("SELECT report_key FROM audit_trials")).containsExactly("a");
    }

    private Workspace.Result trial(String options) {
        return user.triage(("trial " + options).split(" "));
    }

    private List<String> ledger() {
        return user.sql(
                "SELECT report_key, state, ticket, stale, attempts, (SELECT COUNT(*) FROM audit_tasks) AS tasks FROM audit_reports ORDER BY 1");
    }
}
