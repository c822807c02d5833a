package dev.triage.cli.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SqlTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void whatIsNotASelectOfTheViewsIsRefusedWithOrWithoutARun() throws Exception {
        Workspace.Started run = CommandOutputs.stuckRun(user);
        refusesEverythingElse();
        run.process().destroyForcibly().waitFor();
        refusesEverythingElse();
    }

    private void refusesEverythingElse() {
        Path file = user.folder.resolve("made.csv");
        for (String query : List.of(
                "DELETE FROM attempt",
                "SELECT * FROM report",
                "SELECT * FROM OLD TABLE (DELETE FROM attempt)",
                "DROP VIEW audit_runs",
                "SELECT FILE_READ('" + user.folder.resolve("reports.jsonl") + "')",
                "CALL CSVWRITE('" + file + "', 'SELECT 1')",
                "CREATE ALIAS root FOR 'java.lang.Math.sqrt'",
                "SET PASSWORD 'other'",
                "SELECT ';'; SET PASSWORD 'other'",
                "SELECT 1 /* ' */; SET PASSWORD 'other' -- '",
                "SELECT NEXT/**/VALUE FOR batch_job_execution_seq",
                "SELECT nextval('batch_job_execution_seq')",
                "SELEC 1",
                "SELECT 1 / 0",
                "")) {
            Workspace.Result result = user.triage("sql", query).exits(2);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).as(query).startsWith("triage: ").doesNotContain("org.h2");
        }
        assertThat(file).doesNotExist();
        assertThat(user.sql("SELECT COUNT(*), 'a;b' FROM audit_attempts -- c;d\n;"))
                .containsExactly("1 a;b");
    }

    @Test
    void aQueryCannotTakeTheMemoryOfARun() throws Exception {
        user.env.put("JAVA_TOOL_OPTIONS", "-Xmx128m");
        CommandOutputs.stuckRun(user);
        String greedy = "SELECT x, COUNT(*) FROM SYSTEM_RANGE(1, 1000000000) GROUP BY x, MOD(x, 7)";
        assertThat(user.triage("sql", greedy, "--time-limit", "60s").exits(2).err())
                .contains("when it needs the memory");
        assertThat(user.triage("runs").exits(0).out()).contains("running");
    }

    @Test
    void aQueryEndsAtItsTimeLimit() {
        user.triage("import", user.reports("a:ok"));
        String endless = "SELECT SUM(MOD(x, 7)) FROM SYSTEM_RANGE(1, 1000000000000)";
        assertThat(user.triage("sql", endless, "--time-limit", "1s").exits(2).err())
                .contains("stopped after 1s");
        assertThat(user.triage("sql", "SELECT 1", "--time-limit", "1h").exits(2).err())
                .contains("at most 9m");
    }

    @Test
    void aLargeResultArrivesWholeAndItsReaderKeepsNoRunWaiting() {
        user.triage("import", user.reports("a:ok"));
        String large = "SELECT x, REPEAT('😀é', 200) FROM SYSTEM_RANGE(1, 4000)";
        assertThat(user.sql(large))
                .isEqualTo(IntStream.rangeClosed(1, 4000)
                        .mapToObj(n -> n + " " + "😀é".repeat(200))
                        .toList());
        List<Integer> runs = new ArrayList<>();
        CommandOutputs.run(
                user,
                () -> {
                    if (runs.isEmpty()) {
                        runs.add(user.triage("run").exit());
                    }
                },
                "sql",
                large);
        assertThat(runs).containsExactly(0);
    }

    @Test
    void theTokensAreTheServicesOwnFailedCallsIncluded() {
        user.triage("run", user.reports("a:ok", "b:blank,ok", "c:refusal", "d:truncated,ok", "e:529,ok"))
                .exits(1);
        assertThat(user.sql("SELECT SUM(input_tokens), SUM(output_tokens) FROM audit_attempts"))
                .containsExactly(user.api.inputTokens() + " " + user.api.outputTokens());
    }

    @Test
    void theManualNamesEveryColumnAndEachOfItsQueriesFindsRows() throws IOException {
        user.triage("run", user.reports("a:ok", "b:blank,ok", "c:refusal"), "--source", "shop")
                .exits(1);
        user.write("edit.jsonl", "{\"id\":\"a\",\"title\":\"Report a\",\"body\":\"Worse. [[ref:a2]]\"}");
        user.triage("run", "edit.jsonl", "--source", "shop").exits(0);
        user.triage("retry", "c").exits(1);
        String page = Files.readString(Path.of("../docs/audit.md"));
        assertThat(Pattern.compile("(?s)```sql\n(.*?)```")
                        .matcher(page)
                        .results()
                        .toList())
                .hasSizeGreaterThanOrEqualTo(12)
                .allSatisfy(query -> assertThat(user.pipe(query.group(1), "sql", "-", "--format", "jsonl")
                                .exits(0)
                                .jsonLines())
                        .as(query.group(1))
                        .isNotEmpty());
        assertThat(user.triage("sql", "--format", "jsonl").jsonLines())
                .isNotEmpty()
                .allSatisfy(row -> assertThat(page)
                        .containsPattern("\\| `" + row.get("view").asString() + "` \\|.*`"
                                + row.get("column").asString() + "`"));
        assertThat(user.triage("sql").out()).contains("audit_errors\n    attempt_id, report_key, seq, message");
    }
}
