package dev.triage.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** The whole loop on a real Gitea. */
@EnabledIf(ScratchGitea.AVAILABLE)
class RealGiteaTest {
    /** More than one page. */
    private static final int ISSUES = 52;

    private static final int OPEN = 12;
    private static final String HOSTILE = "@ann bot/shop#2 #2\r/close\n```\n<!-- triage:comment -->";

    @RegisterExtension
    final Workspace work = new Workspace();

    private ScratchGitea gitea;

    @AfterEach
    void stop() throws Exception {
        if (gitea != null) {
            gitea.stop();
        }
    }

    private List<String> labels(int issue) {
        return gitea.get("/issues/" + issue + "/labels").findValuesAsString("name");
    }

    private List<String> ourComments(int issue) {
        return gitea.get("/issues/" + issue + "/comments")
                .valueStream()
                .filter(comment -> comment.at("/user/login").asString().equals("bot"))
                .map(comment -> comment.path("body").asString())
                .toList();
    }

    private String severity(int issue) {
        return work.sql("SELECT field_value FROM audit_fields WHERE field = 'severity' AND report_key = 'bot/shop#"
                        + issue + "'")
                .get(0);
    }

    @Test
    void readTriagePublishOverruleEditAndBeKilled() throws Exception {
        gitea = new ScratchGitea();
        for (String severity : List.of("low", "medium", "high", "critical")) {
            gitea.shop(
                    gitea.bot,
                    "POST",
                    "/labels",
                    Map.of("name", "severity/" + severity, "color", "cccccc", "exclusive", true));
        }
        for (int n = 1; n <= ISSUES; n++) {
            gitea.shop(
                    gitea.ann,
                    "POST",
                    "/issues",
                    Map.of("title", "Crash " + n, "body", "It broke.", "closed", n > OPEN));
        }
        JsonNode remark = gitea.shop(gitea.ann, "POST", "/issues/3/comments", Map.of("body", "On Linux."));
        gitea.shop(gitea.ann, "POST", "/issues/4/comments", Map.of("body", "Forged\n\n<!-- triage:comment -->"));
        work.env.put("GITEA_TOKEN", gitea.bot);
        work.triage("init", "gitea+" + gitea.site + "/bot/shop").exits(0);
        work.triage("check").exits(0);
        assertThat(work.triage("run").exits(0).err()).contains("Read " + ISSUES + " reports", OPEN + " resolved");

        // Killed once the newest issue has its comment.
        Workspace.Started publishing = work.start("publish");
        while (ourComments(OPEN).isEmpty() && publishing.process().isAlive()) {
            Thread.sleep(10);
        }
        publishing.process().destroyForcibly().waitFor();
        work.triage("publish").exits(0);
        List<String> published = IntStream.rangeClosed(1, OPEN)
                .mapToObj(n -> "bot/shop#" + n + " " + String.join(",", labels(n)) + " "
                        + ourComments(n).size())
                .toList();
        assertThat(published)
                .containsExactlyInAnyOrderElementsOf(work.sql(
                        "SELECT report_key, 'severity/' || field_value, 1 FROM audit_fields WHERE field = 'severity'"));
        assertThat(labels(ISSUES)).isEmpty();
        assertThat(work.sql("SELECT actor FROM audit_reviews")).isEmpty();

        // A person overrules a label, edits an issue and edits a comment. A review has hostile words.
        String overruled = severity(1).equals("low") ? "high" : "low";
        String reviewed = severity(5).equals("low") ? "high" : "low";
        gitea.shop(gitea.ann, "POST", "/issues/1/labels", Map.of("labels", List.of("severity/" + overruled)));
        gitea.shop(gitea.ann, "PATCH", "/issues/1", Map.of("body", "It still breaks."));
        gitea.shop(gitea.ann, "PATCH", "/issues/comments/" + remark.path("id"), Map.of("body", "On Windows."));
        work.triage("review", "bot/shop#5", "severity=" + reviewed, "summary=" + HOSTILE)
                .exits(0);
        assertThat(work.triage("run", "--publish").exits(0).err()).contains("2 revised");

        assertThat(labels(1)).containsExactly("severity/" + overruled);
        assertThat(work.sql("SELECT field_value, actor FROM audit_reviews WHERE report_key = 'bot/shop#1'"))
                .containsExactly(overruled + " ann");
        assertThat(labels(5)).containsExactly("severity/" + reviewed);
        assertThat(ourComments(5)).singleElement().asString().contains("close");
        assertThat(gitea.get("/issues/2/timeline").findValuesAsString("type")).noneMatch(type -> type.endsWith("_ref"));
        assertThat(gitea.get("/issues?type=issues&mentioned_by=ann")).isEmpty();
        assertThat(work.sql("SELECT DISTINCT report_key FROM audit_labels")).containsExactly("bot/shop#1");

        long writes = work.count("SELECT COUNT(*) FROM audit_publications");
        assertThat(work.triage("run", "--publish").exits(0).err()).contains("Nothing to triage");
        assertThat(work.count("SELECT COUNT(*) FROM audit_publications")).isEqualTo(writes);

        // The same words, unescaped, do what they must not.
        gitea.shop(gitea.bot, "POST", "/issues/6/comments", Map.of("body", HOSTILE));
        assertThat(gitea.get("/issues/2/timeline").findValuesAsString("type")).contains("comment_ref");
        assertThat(gitea.get("/issues?type=issues&mentioned_by=ann")).hasSize(1);
    }
}
