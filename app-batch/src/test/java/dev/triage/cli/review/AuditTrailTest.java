package dev.triage.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.domain.Task;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AuditTrailTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void eachActionSaysWhoAndWhy() {
        user.triage("run", user.reports("a", "b", "c")).exits(0);
        user.env.put("TRIAGE_ACTOR", "lead");
        user.triage("review", "a", "--note", "Looks right").exits(0);
        user.triage("retry", "b", "--note", "Bad prompt").exits(0);
        user.triage("forget", "c", "--note", "Erasure request").exits(0);

        assertThat(user.sql("SELECT report_key, action, actor, note FROM audit_actions ORDER BY 1"))
                .containsExactly(
                        "a review lead Looks right", "b reopen lead Bad prompt", "c forget lead Erasure request");
        assertThat(user.sql("SELECT actor, note, triage_version IS NULL FROM audit_runs ORDER BY run_id"))
                .containsExactly(System.getProperty("user.name") + " null false", "lead Bad prompt false");
        assertThat(user.triage("show", "b").out()).contains("by lead: Bad prompt");
        assertThat(user.triage("show", "c").exits(2).err())
                .containsPattern("c was forgotten on \\d{4}-.* by lead: Erasure request");
    }

    @Test
    void aChangeOfTheTaskSaysWhatChanged() {
        user.triage("run", user.reports("a")).exits(0);
        user.write(
                "new.md",
                Task.BUILT_IN.instructions().replace("summary: one line, in the report's language.", "Be brief."));
        user.triage("run", "--instructions", "new.md").exits(0);
        user.write(
                "schema.json",
                Task.BUILT_IN.schema().replace("component", "area").replace("critical", "blocker"));
        user.triage("run", "--schema", "schema.json").exits(0);
        assertThat(
                        user.sql(
                                "SELECT run_id, detail FROM audit_actions WHERE action = 'task' AND report_id IS NULL ORDER BY run_id"))
                .containsExactly(
                        "2 version 2: instructions (+ Be brief.; - summary: one line, in the report's language.)",
                        "3 version 3: schema (changed severity; + area; - component)");
    }
}
