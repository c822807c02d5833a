package dev.triage.domain.intake.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.retry.ReportState;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeRuleTest {
    private static final String HEAD = "id|title|body";
    private static final IntakeOptions NAMED = new IntakeOptions("desk", null, null, List.of());

    private final MemoryLedger ledger = new MemoryLedger();

    @BeforeEach
    void nameTheSource() {
        ledger.options = NAMED;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            comment ; ; comment ; this wipes the database ; revised
            comment ; one ; comment ; one ; unchanged
            comment ; one ; comment ; ; revised
            comments ; 0 ; comment ; one ; revised
            comment ; one ; comments ; 1 ; unchanged
            os ; Linux ; os ; Windows ; revised
            steps ; ; steps ; Press it ; revised
            priority ; Low ; priority ; High ; unchanged
            status ; Open ; status ; Closed ; unchanged
            priority ; Low ; steps ; Press it ; unchanged
            priority ; Low ; comment ; one ; unchanged
            steps ; Press it ; priority ; Low ; unchanged
            comment ; one ; os ; Linux ; unchanged
            notes ; password=hunter22 ; notes ; password=hunter33 ; unchanged
            """)
    void aFourthColumn(String before, String was, String after, String is, String change) {
        ledger.read("a", HEAD + "|" + before, "1|A|a|" + Objects.toString(was, ""));
        assertThat(ledger.read("a", HEAD + "|" + after, "1|A|a|" + Objects.toString(is, "")))
                .isEqualTo(change + " 1");
    }

    @Test
    void aColumnThatAppearedIsWatchedAndOneThatVanishedIsKept() {
        ledger.read("a", HEAD, "1|A|a");
        ledger.read("a", HEAD + "|steps", "1|A|a|Press it");
        TextFingerprint wide = ledger.get(1).currentRevision().fingerprint();
        assertThat(wide.body()).isEqualTo(TextFingerprint.digest("a\n\nSteps to reproduce: Press it"));
        assertThat(ledger.read("a", "id|title|os", "1|A|")).isEqualTo("unchanged 1");
        assertThat(ledger.get(1).currentRevision().fingerprint().readsAs(wide)).isTrue();
        assertThat(ledger.read("a", HEAD + "|steps", "1|A|a|Hold it")).isEqualTo("revised 1");
    }

    @Test
    void aTitleAloneSaysNothingOfABodyAlone() {
        ledger.read("a", "id|title", "1|A");
        assertThat(ledger.read("a", "id|body", "1|x")).isEqualTo("revised 1");
    }

    @Test
    void namingOtherColumnsForTheBodyIsAChange() {
        ledger.read("a", "id|title|Was", "1|A|");
        ledger.options = new IntakeOptions("desk", null, null, List.of("Wo"));
        assertThat(ledger.read("a", "id|title|Wo", "1|A|a")).isEqualTo("revised 1");
    }

    @Test
    void aFirstCommentThatBringsItsColumnIsToldByTheUpdatedTime() {
        ledger.read(
                "a", HEAD + "|updated", "1|A|a|2024-01-01 10:00", "2|B|b|2024-01-01 10:00", "3|C|c|2024-01-01 10:00");
        assertThat(ledger.read(
                        "a",
                        HEAD + "|updated|comment",
                        "1|A|a|2024-01-01 10:00:59|old",
                        "2|B|b|2024-01-01 10:01|new",
                        "3|C|c|2024-01-02|"))
                .isEqualTo("unchanged 1, revised 2, unchanged 3");
    }

    @Test
    void anEarlierTextComesBackButNotOneThatLacksTheChangedColumn() {
        ledger.read("a", HEAD, "1|A|a");
        ledger.read("a", HEAD + "|comment", "1|A|b|one");
        assertThat(ledger.read("a", HEAD + "|comment|os", "1|A|a|one|Linux")).isEqualTo("restored 1");
        assertThat(ledger.get(1).current()).isOne();

        ledger.read("a", HEAD, "2|B|a");
        ledger.read("a", HEAD + "|comment", "2|B|b|one");
        assertThat(ledger.read("a", HEAD + "|comment", "2|B|a|two")).isEqualTo("revised 2");
    }

    @Test
    void anOldFileNeverMovesAReportBackEvenWithANewTime() {
        ledger.read("mon", HEAD + "|status", "1|A|a|Open");
        ledger.read("tue", HEAD + "|status", "1|A|b|Closed");
        assertThat(ledger.read("mon", HEAD + "|status", "1|A|a|Open")).isEqualTo("outdated 1");
        assertThat(ledger.readAt(MemoryLedger.START, "older", HEAD + "|status", "1|A|c|Open"))
                .isEqualTo("outdated 1");
        assertThat(ledger.readAt(
                        MemoryLedger.START,
                        "older",
                        HEAD + "|status|created|html url",
                        "1|A|b|Open|2020-01-01|https://a/1"))
                .isEqualTo("unchanged 1");
        assertThat(ledger.get(1).facts())
                .isEqualTo(new TrackerFacts("Closed", true, null, Instant.parse("2020-01-01T00:00:00Z"), null));
        assertThat(ledger.get(1).url()).isEqualTo("https://a/1");
        assertThat(ledger.read("wed", HEAD, "1|A|a")).isEqualTo("restored 1");
    }

    @Test
    void recordsAreOrderedByTheirOwnTimesAndElseByTheirFiles() {
        String head = HEAD + "|updated";
        ledger.read("a", head, "1|A|a|2024-01-02");
        assertThat(ledger.read("b", head, "1|A|b|2024-01-01")).isEqualTo("outdated 1");
        assertThat(ledger.read("b", head, "1|A|b|2024-01-02")).isEqualTo("revised 1");
        assertThat(ledger.read("c", head, "1|A|a|2024-01-02")).isEqualTo("outdated 1");
        assertThat(ledger.read("a", head, "1|A|a|2024-01-03")).isEqualTo("restored 1");
        assertThat(ledger.read("a", HEAD, "1|A|c")).isEqualTo("revised 1");
        assertThat(ledger.read("a", head, "1|A|d|2024-01-04")).isEqualTo("revised 1");
    }

    @Test
    void aTimeInTheFutureHoldsNoEditBack() {
        ledger.readAt(MemoryLedger.NOW.plusSeconds(1), "a", HEAD, "1|A|a");
        assertThat(ledger.read("a", HEAD, "1|A|b")).isEqualTo("revised 1");
        ledger.read("a", HEAD + "|updated", "2|B|a|2025-01-01 14:00", "3|C|a|2025-01-01 14:01");
        assertThat(ledger.read("a", HEAD + "|updated", "2|B|b|2024-12-31", "3|C|b|2024-12-31"))
                .isEqualTo("outdated 2, revised 3");
    }

    @Test
    void whatATrackerSaysNowIsCurrent() {
        ledger.read("api", HEAD + "|updated", "1|A|a|2024-01-01 10:00");
        ledger.read("export", HEAD + "|updated", "1|A|b|2024-01-01 19:00");
        SourceRecord live = MemoryLedger.records(MemoryLedger.START, "api", HEAD + "|updated", "1|A|a|2024-01-01 12:00")
                .get(0);
        assertThat(ledger.admit(List.of(live.with(new TrackerFacts("open", false, false, null, null)))))
                .isEqualTo("restored 1");
    }

    @Test
    void aNewerExportTakesNothingAway() {
        ledger.read("a", HEAD + "|priority|html url|confidential", "1|A|a|P1|https://a/1|yes");
        ledger.options = IntakeOptions.NONE;
        ledger.read("a", HEAD, "1|A|a");
        ledger.readAt(MemoryLedger.START, "old", HEAD + "|confidential", "1|A|a|no");
        assertThat(ledger.get(1))
                .extracting(
                        KnownReport::labels,
                        KnownReport::url,
                        KnownReport::source,
                        known -> known.facts().isConfidential())
                .containsExactly(Map.of("priority", "P1"), "https://a/1", "desk", true);
    }

    @Test
    void aChangeOfMaskingIsNoChangeButMasksTheStoredText() {
        ledger.read("a", HEAD, "1|Mail to ann@example.com|ann@example.com has password=hunter22");
        ledger.options = NAMED.masking(List.of("email"));
        assertThat(ledger.read("a", HEAD, "1|Mail to ann@example.com|ann@example.com has password=hunter22"))
                .isEqualTo("unchanged 1");
        assertThat(ledger.get(1).currentRevision().fingerprint().title())
                .isEqualTo(TextFingerprint.digest("Mail to [masked]"));
    }

    @ParameterizedTest
    @CsvSource({
        "PENDING, SKIPPED, PENDING",
        "RETRYABLE, SKIPPED, PENDING",
        "RESOLVED, RESOLVED, RESOLVED",
        "FAILED, FAILED, FAILED",
        "SUBMITTED, SUBMITTED, SUBMITTED"
    })
    void onlyADueReportIsSkipped(ReportState before, ReportState closed, ReportState reopened) {
        ledger.options = NAMED.skipping(Set.of(SkipReason.CLOSED));
        ledger.read("a", HEAD + "|status|confidential", "1|A|a|Open|yes");
        ledger.setState(1, before);
        ledger.read("a", HEAD + "|status", "1|A|a|Closed");
        assertThat(ledger.get(1).currentRevision().state()).isEqualTo(closed);
        ledger.read("a", HEAD + "|status", "1|A|a|Reopened");
        assertThat(ledger.get(1).currentRevision().state()).isEqualTo(reopened);
    }

    @Test
    void aClosingCommentTakesNoTicketAwayAndCountsOnceTheReportIsReopened() {
        String head = HEAD + "|status|comment";
        ledger.options = NAMED.skipping(Set.of(SkipReason.CLOSED));
        ledger.read("a", head, "1|A|a|Open|", "2|B|b|Open|", "3|C|c|Closed|");
        ledger.setState(1, ReportState.RESOLVED);
        ledger.setState(2, ReportState.RESOLVED);
        assertThat(ledger.read("a", head, "1|A|a|Closed|Fixed", "2|B|edited|Closed|", "3|C|c|Closed|Fixed"))
                .isEqualTo("unchanged 1, revised 2, revised 3");
        assertThat(ledger.reports.values())
                .extracting(known -> known.currentRevision().state())
                .containsExactly(ReportState.RESOLVED, ReportState.SKIPPED, ReportState.SKIPPED);
        assertThat(ledger.read("a", head, "1|A|a|Reopened|Fixed")).isEqualTo("revised 1");
    }
}
