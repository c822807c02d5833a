package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.standin.StandIn;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The main job, as a user meets it. */
class RunTest {
    private static final String STATES =
            "SELECT report_key, state, kind, attempts FROM audit_reports ORDER BY report_key";

    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void reportsBecomeTicketsAndASecondRunMakesNoCall() {
        String file = user.reports(40, "ok");
        assertThat(user.triage("run", file).exits(0).err())
                .contains("Created a new ledger at " + user.folder.resolve("triage-db"), "40 resolved");
        assertThat(
                        user.count(
                                "SELECT COUNT(*) FROM audit_fields WHERE field = 'summary' AND field_value LIKE '% ' || report_key"))
                .isEqualTo(40);
        assertThat(user.triage("run", file).exits(0).err())
                .contains("Nothing to triage")
                .doesNotContain("Created");
        assertThat(user.api.requests()).isEqualTo(40);
    }

    @Test
    void eachFailureEndsInItsStateAndRetryCallsOnlyTheRetryable() {
        String file = user.reports(
                "a:ok", "b:529,ok", "c:refusal", "d:blank,ok", "e:blank", "f:prose", "g:400", "h:toolong", "i:upper");
        user.triage("run", file, "--tries", "1").exits(1);
        assertThat(user.sql(STATES))
                .containsExactly(
                        "a resolved null 1",
                        "b retryable unavailable 1",
                        "c failed refused 1",
                        "d resolved null 2",
                        "e failed invalid_output 3",
                        "f retryable no_output 1",
                        "g failed rejected 1",
                        "h failed too_large 1",
                        "i resolved null 1");
        assertThat(user.sql("SELECT purpose FROM audit_attempts WHERE report_key = 'e' ORDER BY attempt_id"))
                .containsExactly("first", "correction", "correction");
        assertThat(user.sql("SELECT resolved, retryable, failed FROM audit_runs"))
                .containsExactly("3 2 4");
        assertThat(user.count("SELECT probes FROM audit_runs"))
                .as("the 400 and the 413 may share one")
                .isBetween(1L, 2L);

        user.triage("import", user.reports("j:ok")).exits(0);
        Workspace.Result retry =
                user.triage("retry", "--tries", "1", "--format", "jsonl").exits(1);
        assertThat(retry.jsonLines())
                .extracting(line -> line.get("key").asString())
                .containsExactlyInAnyOrder("b", "f");
        assertThat(user.api.requests() - user.api.calls(StandIn.UNMARKED)).isEqualTo(12 + 2);
    }

    @Test
    void aRetryInTheSameRunRaisesTheTokenCapAndPrintsOnlyTheLastResult() {
        user.api.keepRequests();
        assertThat(user.triage("run", user.reports("a:cutvalid,ok"), "--format", "jsonl")
                        .exits(0)
                        .jsonLines())
                .hasSize(1);
        assertThat(user.api.keptRequests())
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"max_tokens\":4096"),
                        second -> assertThat(second).contains("\"max_tokens\":8192"));
        assertThat(user.count("SELECT SUM(input_tokens) FROM audit_attempts")).isEqualTo(user.api.inputTokens());
    }

    @Test
    void aReportThatNeverGetsAnAnswerFailsOnceTheProbeGetsOne() {
        String file = user.reports("a:529");
        user.triage("run", file, "--tries", "1", "--max-attempts", "2").exits(1);
        user.triage("run", file, "--tries", "1", "--max-attempts", "2").exits(1);
        assertThat(user.sql("SELECT state, kind, reason FROM audit_reports").get(0))
                .startsWith("failed unavailable gave up after 2 attempts");
        assertThat(user.api.calls()).isEqualTo(Map.of("a", 2, StandIn.UNMARKED, 2));
    }

    @Test
    void aReportOnStandardInputIsPrintedEvenWhenItIsKnown() {
        user.triage("import", user.reports("other:ok"));
        String first = user.pipe("Checkout times out.\n", "run", "-", "--format", "jsonl")
                .exits(0)
                .out();
        assertThat(first)
                .hasLineCount(1)
                .containsPattern("^\\{\"key\":\"[^\"]+\",\"ok\":true,\"value\":\\{\"summary\":");
        assertThat(user.pipe("Checkout times out.", "run", "-", "--format", "jsonl")
                        .exits(0)
                        .out())
                .isEqualTo(first);
        assertThat(user.api.requests()).isEqualTo(1);
        for (int time = 0; time < 2; time++) {
            assertThat(user.pipe("No. [[do:refusal]]", "run", "-", "--format", "jsonl")
                            .exits(1)
                            .out())
                    .contains(
                            "\"ok\":false,\"kind\":\"refused\",\"reason\":\"the model declined to answer\",\"retryable\":false}");
        }
    }

    @Test
    void aModelsEscapeSequenceNeverReachesTheTerminal() {
        assertThat(user.pipe("x [[do:markup]]", "run", "-").exits(0).out())
                .contains("<script>")
                .doesNotContain("\033");
    }

    @Test
    void aBadRecordMakesTheExitCodeOneAndTheRestGoesOn() {
        user.write("in.jsonl", "{\"id\":1,\"title\":\"a\"}\n{\"id\":\n{\"id\":3,\"title\":\"c\"}\n");
        assertThat(user.triage("run", "in.jsonl").exits(1).err()).contains("in.jsonl, line 2", "2 resolved");
        assertThat(user.sql("SELECT line FROM audit_intake_problems")).containsExactly("2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run reports.jsonl --schema new.json        | new.json: | draft-07",
                "run reports.jsonl --schema broken.json     | broken.json: | type",
                "run reports.jsonl --schema none.json       | none.json | none.json",
                "run nowhere                                | nowhere | nowhere",
                "run reports.jsonl --backend agent          | claude | --claude",
                "run reports.jsonl --model new-model        | --price new-model= | --budget none",
                "run reports.jsonl --timeout 30             | --timeout | 30s",
                "run reports.jsonl --concurency 3           | --concurency | Did you mean --concurrency?",
                "imprt                                      | Unknown command | Did you mean import?",
                "retry                                      | no ledger | triage-db",
            })
    void aMistakeExitsTwoWithOneMessageAndLeavesNothingBehind(String command, String one, String two) {
        user.reports("a:ok");
        user.write("new.json", "{\"$schema\":\"https://json-schema.org/draft/2020-12/schema\",\"type\":\"object\"}");
        user.write("broken.json", "{\"type\":\"object\",\"properties\":{\"a\":{\"type\":\"strng\"}}}");
        assertThat(user.triage(command.split(" ")).exits(2).err())
                .contains(one, two)
                .doesNotContain("Exception");
        assertThat(user.api.requests()).isZero();
        assertThat(user.folder.resolve("triage-db")).doesNotExist();
    }

    @Test
    void onlyCallsNeedAKey() {
        user.env.remove("ANTHROPIC_API_KEY");
        assertThat(user.triage("run", user.reports("a:ok")).exits(2).err()).contains("ANTHROPIC_API_KEY");
        user.triage("import", "reports.jsonl").exits(0);
    }

    @Test
    void aSampleIsTheSameReportsInAnyLedger() {
        String file = user.reports(30, "ok");
        user.triage("run", file, "--sample", "5", "--db", "one").exits(0);
        user.triage("run", file, "--sample", "5", "--db", "one").exits(0);
        user.triage("run", file, "--sample", "5", "--db", "two").exits(0);
        assertThat(user.api.calls())
                .hasSize(5)
                .allSatisfy((key, calls) -> assertThat(calls).isEqualTo(2));
    }

    @Test
    void checkMakesOneCallAndNoLedger() {
        assertThat(user.triage("check").exits(0).out()).contains("valid ticket");
        user.api.fault("401", 0);
        assertThat(user.triage("check").exits(3).err())
                .contains("ANTHROPIC_API_KEY")
                .doesNotContain(Workspace.KEY);
        assertThat(user.api.requests()).isEqualTo(2);
        assertThat(user.folder.resolve("triage-db")).doesNotExist();
    }

    @Test
    void theDemoShowsEachFailureAndRerunsTheRetryableOnes() {
        user.env.clear();
        user.env.put("TRIAGE_DB", "mine");
        String[] passes = user.triage("demo", "--db", "demo").exits(0).out().split("Second pass", -1);
        assertThat(passes[0])
                .contains(
                        "scripted",
                        "schema_mismatch",
                        "Failed to provide valid",
                        "retracted by a model",
                        "no_output",
                        "no_result",
                        "unavailable",
                        "invalid_output",
                        "limit_reached",
                        "2 resolved, 4 retryable, 3 failed");
        assertThat(passes[1])
                .contains("4 resolved, 0 retryable", "triage status --db")
                .doesNotContain("DEMO-8");
        user.triage("demo", "--db", "demo").exits(2);
        assertThat(user.folder.resolve("mine")).doesNotExist();
    }
}
