package dev.triage.cli.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PruneTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void oldTextsLeaveNoBytesWhileTicketsAndCostsStay() throws IOException {
        user.triage("run", user.reports("a", "b:refusal")).exits(1);
        String between = Instant.now().toString();
        user.triage("run", user.reports("c")).exits(0);
        List<String> kept = user.sql("SELECT state, kind, ticket, cost_usd FROM audit_reports ORDER BY report_key");

        assertThat(user.triage("prune", "--before", between, "--dry-run")
                        .exits(0)
                        .err())
                .contains("Would prune 2 texts");
        assertThat(bytes()).contains("ref:a");
        assertThat(user.triage("prune", "--before", between).exits(0).err()).contains("Pruned 2 texts");

        assertThat(bytes()).contains("ref:c").doesNotContain("ref:a", "ref:b", "Report a");
        assertThat(user.sql("SELECT state, kind, ticket, cost_usd FROM audit_reports ORDER BY report_key"))
                .isEqualTo(kept);
        assertThat(user.sql("SELECT report_key FROM audit_attempts WHERE raw_output IS NOT NULL"))
                .containsExactly("c");
        assertThat(user.triage("show", "a", "b").exits(0).out()).contains("Attempt 1", "prune (revision 1)");
        user.triage("list").exits(0);
        user.triage("report", "--out", "page.html").exits(0);
        assertThat(user.triage("prune", "--before", between).exits(0).err()).contains("Pruned 0 texts");
    }

    @Test
    void aPrunedTextIsNeverSentNorStoredAgainButAnEditIs() {
        user.triage("run", user.reports("a", "b:529"), "--tries", "1").exits(1);
        user.triage("import", user.reports("c")).exits(0);
        long calls = calls();

        assertThat(prune()).contains("skipped for good: 2");
        user.write("new.md", "Be brief.");
        user.triage("run", user.reports("a", "b:529", "c"), "--instructions", "new.md")
                .exits(0);
        user.triage("retry", "--stale").exits(0);
        assertThat(user.triage("retry", "a").exits(2).err()).contains("The text of a was pruned");

        assertThat(calls()).isEqualTo(calls);
        assertThat(user.sql("SELECT state, body FROM audit_reports ORDER BY report_key"))
                .containsExactly("resolved null", "skipped null", "skipped null");
        user.triage("run", user.reports("a", "b:ok", "c")).exits(0);
        assertThat(calls()).isEqualTo(calls + 1);
    }

    @Test
    void anOpenMessageBatchStillBringsItsTicketsAndNothingIsSentAgain() {
        user.api.batches().hold();
        user.triage("run", user.reports("a", "b:529,ok"), "--backend", "batches", "--no-wait")
                .exits(0);

        assertThat(prune()).contains("in an open batch");
        user.api.batches().endAll();
        user.triage("run", "--backend", "batches", "--no-wait").exits(0);
        user.triage("run");
        prune();

        assertThat(user.api.batches().sizes()).containsExactly(2);
        assertThat(user.sql("SELECT state FROM audit_reports ORDER BY report_key"))
                .containsExactly("resolved", "skipped");
        assertThat(user.count("SELECT COUNT(raw_output) FROM audit_attempts")).isZero();
    }

    private String prune() {
        return user.triage("prune", "--before", "0s").exits(0).err();
    }

    private long calls() {
        return user.count("SELECT COUNT(*) FROM audit_attempts");
    }

    private String bytes() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(user.folder.resolve("triage-db"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file, ISO_8859_1));
            }
        }
        return all.toString();
    }
}
