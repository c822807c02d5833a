package dev.triage.cli.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilterTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    private List<String> keys(String command, String... filters) {
        String[] args = Stream.concat(Stream.of(command, "--format", "jsonl"), Stream.of(filters))
                .toArray(String[]::new);
        return user.triage(args).exits(0).jsonLines().stream()
                .map(row -> row.get("key").asString())
                .toList();
    }

    @Test
    void filtersGoByTheLastAttemptAndCombine() {
        user.triage("run", user.reports("a", "b", "c:refusal")).exits(1);
        user.write("new.md", "Be brief.");
        user.triage("run", user.reports("a", "b", "c:refusal", "d"), "--instructions", "new.md")
                .exits(0);
        user.triage("retry", "b").exits(0);
        user.triage("import", user.reports("e")).exits(0);

        assertThat(keys("list", "--run", "1")).containsExactly("a", "c");
        assertThat(keys("list", "--run", "last")).containsExactly("b");
        assertThat(keys("list", "--task", "2")).containsExactly("b", "d");
        assertThat(keys("list", "--task", "1", "--state", "failed")).containsExactly("c");
        assertThat(keys("list", "--since", "1h")).containsExactly("a", "b", "c", "d");
        assertThat(keys("list", "--before", "1h")).isEmpty();
        assertThat(keys("list", "--since", "2999-01-01")).isEmpty();
        assertThat(keys("export", "--before", "2999-01-01 08:00", "--task", "2", "--where", "severity=high"))
                .containsExactly("b");

        assertThat(keys("retry", "--run", "1", "--state", "resolved")).containsExactly("a");
        assertThat(user.sql("SELECT detail FROM audit_actions WHERE action = 'reopen' ORDER BY run_id"))
                .containsExactly("by name", "by filter: state resolved, run 1");
    }

    @Test
    void whereMatchesAnyItemOfAList() {
        user.write("schema.json", """
                {"type":"object","properties":{"labels":{"type":"array","items":{"enum":["ui","docs","cve","perf"]}}},
                "required":["labels"],"additionalProperties":false}""");
        user.triage("run", user.reports("a", "b", "f"), "--schema", "schema.json")
                .exits(0);
        assertThat(keys("list", "--where", "labels=CVE")).containsExactly("b", "f");
        assertThat(keys("export", "--where", "labels=cve", "--where", "labels=docs"))
                .containsExactly("a", "b", "f");
        assertThat(keys("list", "--where", "labels=ui")).isEmpty();
    }

    @Test
    void aSlipIsRefusedAndLeavesNoRunBehind() {
        user.triage("run", user.reports("a")).exits(0);
        assertThat(user.triage("retry", "--where", "severty=low").exits(2).err())
                .contains("Did you mean severity?");
        assertThat(user.triage("retry", "--where", "severity=lo").exits(2).err())
                .contains("not a value of severity");
        assertThat(user.triage("retry", "--run", "2").exits(2).err()).contains("No run has the number 2");
        assertThat(user.triage("list", "--task", "2").exits(2).err()).contains("The latest is 1");
        assertThat(user.triage("list", "--since", "01/02/2027").exits(2).err()).contains("24h");
        assertThat(user.count("SELECT COUNT(*) FROM audit_runs")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--run=last", "--run=1", "--since=24h", "--where=needs_human=true"})
    void aHaltedRetryGoesOnAndPaysForNothingTwice(String filter) {
        user.triage("run", user.reports("a", "b:ok,401,401,ok", "c"), "--concurrency", "1")
                .exits(0);
        for (int halts = 0; halts < 2; halts++) {
            user.triage("retry", filter, "--concurrency", "1").exits(3);
            user.triage("import", "reports.jsonl").exits(0);
        }
        user.triage("retry", filter, "--concurrency", "1").exits(0);
        assertThat(user.sql("SELECT report_key, COUNT(*) FROM audit_attempts WHERE ok GROUP BY report_key ORDER BY 1"))
                .containsExactly("a 2", "b 2", "c 2");
        assertThat(keys("list", "--state", "resolved")).hasSize(3);
    }
}
