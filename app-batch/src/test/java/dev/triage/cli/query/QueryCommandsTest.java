package dev.triage.cli.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.cli.render.DisplayWidth;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class QueryCommandsTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    private List<JsonNode> json(String command) {
        return user.triage((command + " --format jsonl").split(" ", -1))
                .exits(0)
                .jsonLines();
    }

    private List<String> keys(String command) {
        return json(command).stream().map(row -> row.get("key").asString()).toList();
    }

    @Test
    void statusGroupsFailuresAndEndsWithWhatToDoNext() {
        user.write("bad.json", "{\"title\": ");
        user.triage("import", user.reports("a:ok", "b:refusal", "c:refusal", "d:prose,ok"), "bad.json", "--db", "my db")
                .exits(1);
        assertThat(user.triage("status", "--db", "my db").out())
                .contains("4 pending", "1 problem with input", "bad.json")
                .endsWith("Next: triage run --db 'my db'\n");
        user.env.put("TRIAGE_DB", "my db");
        user.triage("run", "--tries", "1").exits(1);
        assertThat(user.triage("status").out())
                .containsSubsequence(
                        "1 resolved",
                        "1 retryable",
                        "1 no_output",
                        "2 failed",
                        "2 refused",
                        "Run 2",
                        "bad.json",
                        "Next: triage retry");
        user.write("new.md", "Be brief.");
        user.triage("run", "--instructions", "new.md").exits(0);
        assertThat(user.triage("status").out())
                .contains("Stale: 1 ticket", "Next: triage list --state failed")
                .doesNotContain("bad.json");
        assertThat(json("runs"))
                .extracting(run -> run.get("command").asString())
                .containsExactly("run", "run", "import");
    }

    @Test
    void aRunIsRunningWhileItsProcessLivesAndLostAsSoonAsItDies() throws Exception {
        Workspace.Started run = CommandOutputs.stuckRun(user);
        assertThat(user.triage("status").out()).contains(": running", "1 resolved", "1 pending");
        run.process().destroyForcibly().waitFor();
        assertThat(user.triage("status").out())
                .contains(": lost")
                .containsPattern("Up to [1-9]\\d* calls may be unrecorded");
        assertThat(json("runs").get(0).get("outcome").asString()).isEqualTo("lost");
        user.triage("import", "reports.jsonl").exits(0);
        assertThat(user.triage("status").out()).contains(": lost").containsOnlyOnce("may be unrecorded");
    }

    @Test
    void aTableGivesAPageAndScriptsGetEveryRow() {
        user.triage("import", user.reports(700, "ok")).exits(0);
        Workspace.Result page = user.triage("list").exits(0);
        assertThat(page.out().lines()).hasSize(41);
        assertThat(page.err()).contains("--all");
        assertThat(user.triage("list", "--all").out().lines()).hasSize(701);
        assertThat(keys("list"))
                .isEqualTo(keys("list --state pending"))
                .hasSize(700)
                .doesNotHaveDuplicates();
        assertThat(keys("list --limit 2")).containsExactly("r1", "r2");
    }

    @Test
    void listPicksByStateKindAndField() {
        user.triage("run", user.reports("a:ok", "b:ok", "c:refusal", "d:prose"), "--tries", "1")
                .exits(1);
        assertThat(keys("list --state failed,retryable")).containsExactly("d", "c");
        assertThat(keys("list --kind refused")).containsExactly("c");
        assertThat(keys("list --where severity=HIGH --where needs_human=true")).containsExactly("b");
        assertThat(keys("list --where severity=high --where severity=medium")).containsExactly("a", "b");
        assertThat(user.triage("list", "--where", "severty=high").exits(2).err())
                .contains("Did you mean severity?");
        assertThat(user.triage("list", "--where", "needs_human=yes").exits(2).err())
                .contains("false, true");
    }

    @Test
    void showGivesTheWholeHistoryAndSuggestsNearKeys() {
        user.triage("run", user.reports("WEB-17:blank,ok")).exits(0);
        user.triage("run", user.reports("WEB-17:refusal")).exits(1);
        user.triage("retry", "WEB-17").exits(1);
        assertThat(user.triage("show", "WEB-17").exits(0).out())
                .containsSubsequence(
                        "failed",
                        "Revision 1,",
                        "Attempt 1 (first): invalid_output",
                        "task version 1",
                        "req_",
                        "/summary",
                        "{\"summary\":\"\"",
                        "Attempt 2 (correction): ok",
                        "Revision 2 (current)",
                        "Attempt 3",
                        "refused, permanent",
                        "Attempt 4 (reopened)",
                        "reopen (by name)");
        assertThat(json("show WEB-17").get(0).at("/history/0/errors/0").asString())
                .startsWith("/summary");
        for (String typed : List.of("web-17", "17", "WEB-71")) {
            assertThat(user.triage("show", typed).exits(2).err()).contains("Did you mean WEB-17?");
        }
    }

    @Test
    void showPrintsEveryReportThatHasTheKey() {
        user.triage("import", user.reports("17:ok"), "--source", "web").exits(0);
        user.write("app.jsonl", "{\"id\":\"17\",\"title\":\"Another\"}");
        user.triage("import", "app.jsonl", "--source", "app").exits(0);
        assertThat(keys("show 17")).containsExactly("17", "17");
        assertThat(json("show --id 2").get(0).get("title").asString()).isEqualTo("Another");
    }

    @Test
    void aForgottenReportLeavesOnlyItsCost() {
        user.triage("run", user.reports("kept:ok", "secret:ok")).exits(0);
        JsonNode before = json("status").get(0);
        user.triage("forget", "secret").exits(0);
        JsonNode after = json("status").get(0);
        assertThat(after.get("cost_usd")).isEqualTo(before.get("cost_usd"));
        assertThat(after.get("resolved").asInt())
                .isEqualTo(after.get("reports").asInt())
                .isEqualTo(1);
        assertThat(keys("list")).isEqualTo(keys("export")).containsExactly("kept");
        assertThat(user.triage("show", "secrets").exits(2).err()).doesNotContain("Did you mean");
        user.triage("show", "--id", "2").exits(2);
    }

    @Test
    void markupStaysTextInEveryOutputAndProseFitsTheScreen() {
        user.write("in.jsonl", """
                {"id":"k","title":"=cmd() <script>x</script> \\u001b[31m\\u009b2J %s","url":"javascript:alert(1)","priority":"low","body":"[[do:markup]]"}""".formatted("日本語のバグ".repeat(20)));
        user.triage("run", "in.jsonl").exits(0);
        for (String command : List.of(
                "status",
                "runs",
                "list",
                "show|k",
                "eval",
                "export",
                "sql|SELECT title, ticket, field_value FROM audit_reports, audit_fields")) {
            for (String format : List.of("table", "json", "jsonl", "csv")) {
                String out = user.triage((command + "|--format|" + format).split("\\|", -1))
                        .exits(0)
                        .out();
                assertThat(out).as(command + " as " + format).isNotEmpty().doesNotContain("\u001b", "\u009b");
                if (format.equals("csv")) {
                    assertThat(out).doesNotContainPattern("(?m)(^|,)\"?=");
                } else if (format.equals("table") && !command.matches("export|sql.*")) {
                    assertThat(out.lines())
                            .allMatch(line -> DisplayWidth.of(line) <= 80 || line.contains(user.folder.toString()));
                }
            }
        }
        assertThat(json("export").get(0).get("summary").asString())
                .startsWith("=1+1 <script>alert(1)</script> \u001b[2J");
    }
}
