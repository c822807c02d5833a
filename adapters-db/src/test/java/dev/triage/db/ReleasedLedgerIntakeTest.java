package dev.triage.db;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.IntakeRules;
import dev.triage.domain.retry.DueReport;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first night after an upgrade reads every file again. That doubles no report, and makes none due. */
class ReleasedLedgerIntakeTest {
    private static final Instant MONDAY = Instant.ofEpochMilli(1_793_606_400_000L);
    private static final String CHECKOUT = "Paying by card hangs for a minute. [[ref:1]] [[do:ok]]";

    @Test
    void moreColumnsCommentsAndMaskingAreNoChangeButALaterCommentIs(@TempDir Path folder) throws IOException {
        try (InputStream file = new GZIPInputStream(getClass().getResourceAsStream("/format-4/h2/ledger.mv.db.gz"))) {
            Files.copy(file, folder.resolve("ledger.mv.db"));
        }
        try (Ledger ledger = LedgerDatabases.inFolder(folder, "tester").open("a test")) {
            List<String> dueBefore = due(ledger);

            assertThat(read(
                            ledger,
                            MONDAY,
                            row("WEB-1", "Checkout times out", CHECKOUT, "Me too"),
                            row("WEB-4", "Search is empty", "No results for any word. [[ref:4]] [[do:ok]]", ""),
                            row("WEB-5", "Forgotten", "and edited", ""),
                            row("WEB-9", "Upload fails", "Files over 2 MB are refused. [[ref:9]] [[do:529]]", "")))
                    .containsExactly("unchanged", "outdated", "forgotten", "unchanged");
            assertThat(due(ledger)).isEqualTo(dueBefore);
            assertThat(ledger.due().page(DueScope.DUE, 0))
                    .anySatisfy(report -> assertThat(report.text().body()).contains("over [masked]", "Press it"));

            assertThat(read(
                            ledger,
                            MONDAY.plusSeconds(3600),
                            row("WEB-1", "Checkout times out", CHECKOUT, "It charges twice")))
                    .containsExactly("revised");
        }
    }

    private static Map<String, String> row(String key, String title, String body, String comment) {
        return Map.of(
                "id", key, "title", title, "body", body, "steps", "Press it", "comment", comment, "status", "Open");
    }

    @SafeVarargs
    private static List<String> read(Ledger ledger, Instant saved, Map<String, String>... rows) {
        IntakeRules rules = new IntakeRules(IntakeOptions.NONE.masking(List.of("2 MB|card")), html -> html);
        List<IntakeItem> items = new ArrayList<>();
        for (Map<String, String> row : rows) {
            items.add(rules.apply(
                    SourceRecord.of(row).from(new RecordOrigin("/srv/exports/one/monday.csv", null, saved))));
        }
        return ledger.intake().admit(ledger.runs().start("import"), items).stream()
                .map(admission -> admission.change().label())
                .toList();
    }

    private static List<String> due(Ledger ledger) {
        return ledger.due().page(DueScope.DUE, 0).stream().map(DueReport::key).toList();
    }
}
