package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.UseCaseWiring;
import dev.triage.app.Workspace;
import dev.triage.cli.Cli;
import dev.triage.cli.common.CliEnvironment;
import dev.triage.files.DecodingConfigFileReader;
import dev.triage.ports.in.StopSignal;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fault of the account, the service or the set-up stops the run, says what to fix, and fails no report. */
class HaltTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @ParameterizedTest
    @CsvSource({
        "401, auth, ANTHROPIC_API_KEY",
        "credit, billing, Add credit",
        "cap, billing, spend limit",
        "limit, billing, spend limit",
        "404, setup, --model",
        "400, setup, built-in report"
    })
    void aHaltComesWithinAWindowAndTheSameCommandGoesOn(String fault, String kind, String cure) {
        String[] run = {"run", user.reports(60, "ok"), "--concurrency", "4"};
        user.api.fault(fault, 10);
        assertThat(user.triage(run).exits(3).err()).contains("Halted (" + kind + ")", cure);
        assertThat(user.sql("SELECT DISTINCT kind, retryable FROM audit_attempts WHERE NOT ok"))
                .containsExactly(kind + " true");
        assertThat(user.count("SELECT COUNT(*) FROM audit_attempts WHERE NOT ok"))
                .isBetween(1L, 8L);
        assertThat(user.sql("SELECT DISTINCT state FROM audit_reports"))
                .containsExactlyInAnyOrder("pending", "resolved");
        assertThat(user.triage("status").out().replaceAll("\\s+", " ")).contains(cure);
        user.api.fault(null, 0);
        user.triage(run).exits(0);
        assertThat(user.api.answers()).isEqualTo(60);
    }

    @Test
    void anOutageFailsNoReportHoweverManyNightsItLasts() {
        String[] run = {
            "run", user.reports(30, "ok"), "--concurrency", "4", "--patience", "300ms", "--max-attempts", "2"
        };
        user.api.fault("529", 0);
        for (int night = 0; night < 3; night++) {
            assertThat(user.triage(run).exits(3).err()).contains("Halted (outage)");
        }
        assertThat(user.count("SELECT COUNT(*) FROM audit_reports WHERE state = 'failed'"))
                .isZero();
        user.api.fault(null, 0);
        user.triage(run).exits(0);
    }

    @Test
    void aServiceThatNeverGivesAValueFailsNoReport() {
        user.api.fault("prose", 0);
        user.triage("run", user.reports(3, "ok"), "--max-attempts", "1").exits(1);
        assertThat(user.sql("SELECT DISTINCT state, kind FROM audit_reports")).containsExactly("retryable no_output");
    }

    @Test
    void aRunWhoseResultsCannotBePrintedStops() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        StringWriter err = new StringWriter();
        CliEnvironment shell = new CliEnvironment(
                user.env,
                user.folder,
                InputStream.nullInputStream(),
                closed,
                new PrintWriter(err),
                false,
                new StopSignal(),
                UseCaseWiring::forLedger,
                new DecodingConfigFileReader());
        assertThat(Cli.run(shell, "run", user.reports(50, "ok"), "--format", "jsonl", "--concurrency", "2"))
                .isEqualTo(3);
        assertThat(err.toString()).contains("Cannot write to standard output");
        assertThat(user.api.requests()).isLessThan(10);
    }

    @Test
    void reportsThatAlwaysFailDoNotStopTheRest() {
        String[] scripts = IntStream.range(0, 30)
                .mapToObj(n -> "r" + n + (n < 15 ? ":500" : ":ok"))
                .toArray(String[]::new);
        assertThat(user.triage("run", user.reports(scripts), "--concurrency", "1", "--tries", "1")
                        .exits(1)
                        .err())
                .contains("15 resolved, 15 retryable");
    }

    @Test
    void twentyValidationFailuresInARowPointAtTheSchema() {
        assertThat(user.triage("run", user.reports(200, "blank"), "--concurrency", "2")
                        .exits(3)
                        .err())
                .contains("Suspect the schema");
        assertThat(user.count("SELECT COUNT(*) FROM audit_reports WHERE state = 'failed'"))
                .isBetween(20L, 24L);
    }

    @Test
    void aRunStaysWithinItsBudget() {
        assertThat(user.triage("run", user.reports(200, "ok"), "--budget", "0.005")
                        .exits(3)
                        .err())
                .contains("Halted (budget)", "--budget none");
        assertThat(new BigDecimal(
                        user.sql("SELECT SUM(cost_usd) FROM audit_attempts").get(0)))
                .isBetween(new BigDecimal("0.002"), new BigDecimal("0.005"));
    }

    @Test
    void aReportWhoseRetryTheBudgetCannotCoverIsStillPrinted() {
        assertThat(user.triage("run", user.reports("a:truncated"), "--budget", "0.003", "--format", "jsonl")
                        .exits(3)
                        .out())
                .contains("\"kind\":\"truncated\"");
    }

    @Test
    void anUnknownModelHasAnUnknownCostUntilItIsGivenAPrice() {
        user.triage("run", user.reports("a:ok"), "--model", "new", "--budget", "none")
                .exits(0);
        user.write("triage.yml", "price:\n  new: 0/10000\nbudget: 100\n");
        user.triage("run", user.reports("b:ok"), "--model", "new").exits(0);
        assertThat(user.sql("SELECT cost_usd FROM audit_runs ORDER BY run_id")).containsExactly("null", "1");
        assertThat(user.triage("run", user.reports("c:ok")).exits(0).err()).contains("The last call went to new.");
    }

    @Test
    void aDryRunCountsAndPricesAndStoresNothing() {
        user.env.remove("ANTHROPIC_API_KEY");
        assertThat(user.triage("run", user.reports(5, "ok"), "--dry-run")
                        .exits(0)
                        .out())
                .contains("Would send 5 reports", "about $0.001");
        assertThat(user.folder.resolve("triage-db")).doesNotExist();
        user.triage("import", user.reports(2, "ok")).exits(0);
        assertThat(user.triage("run", user.reports(7, "ok"), "--dry-run", "--format", "jsonl")
                        .exits(0)
                        .out())
                .contains("\"reports\":7");
        assertThat(user.sql("SELECT (SELECT COUNT(*) FROM audit_reports), COUNT(*) FROM audit_runs"))
                .containsExactly("2 1");
        assertThat(user.api.requests()).isZero();
    }
}
