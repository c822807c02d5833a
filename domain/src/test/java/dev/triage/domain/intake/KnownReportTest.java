package dev.triage.domain.intake;

import static dev.triage.domain.Examples.T0;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import dev.triage.domain.retry.ReportState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownReportTest {
    private static final Report.Origin EXPORT = new Report.Origin("/in/a.csv", false);
    private static final Report.Origin NOTE = new Report.Origin("/in/17.txt", true);

    @ParameterizedTest
    @CsvSource({
        // known url, source; arriving url, source, title, body; same report?
        "u1,   , u1,   , other, other, true",
        "u1,   , u2,   , title, body,  false",
        "  , s1,   , s1, other, other, true",
        "  , s1,   , s2, title, body,  false",
        "u1, s1, u2, s1, other, other, true",
        "u1,   ,   , s1, title, other, true",
        "  ,   ,   ,   , other, body,  true",
        "  ,   ,   ,   , title, body,  true",
        "  ,   ,   ,   , other, other, false",
    })
    void theSameKeyIsTheSameReportOnlyOnEvidence(
            String url, String source, String newUrl, String newSource, String title, String body, boolean same) {
        KnownReport known =
                known(1, new Report("17", ReportText.of("title", "body"), url, source, EXPORT, T0, Map.of()));
        Report arriving = new Report("17", ReportText.of(title, body), newUrl, newSource, EXPORT, T0, Map.of());
        assertThat(find(arriving, known).isPresent()).isEqualTo(same);
    }

    @Test
    void aBlankPartIsNoEvidence() {
        assertThat(find(report("b", "", EXPORT, 0), known(1, report("a", "", EXPORT, 0))))
                .isEmpty();
        assertThat(find(report("", "b", EXPORT, 0), known(1, report("", "a", EXPORT, 0))))
                .isEmpty();
    }

    @Test
    void aOneReportFileMayChangeEntirely() {
        KnownReport known = known(1, report("a", "a", NOTE, 0));
        assertThat(find(report("b", "b", NOTE, 0), known)).contains(known);
        assertThat(find(report("b", "b", new Report.Origin("/elsewhere/17.txt", true), 0), known))
                .isEmpty();
    }

    @Test
    void theStrongestEvidenceWinsAndThenTheOldestReport() {
        KnownReport sameTitle = known(1, report("a", "x", EXPORT, 0));
        KnownReport sameText = known(2, report("a", "b", EXPORT, 0));
        assertThat(find(report("a", "b", EXPORT, 0), sameTitle, sameText)).contains(sameText);
        assertThat(find(report("a", "c", EXPORT, 0), sameText, sameTitle)).contains(sameTitle);
    }

    @Test
    void theNewerTextWinsAndAnEarlierOneComesBack() {
        KnownReport first = known(1, report("t", "one", EXPORT, 10));
        assertThat(change(first, "one", 5)).isEqualTo(ReportChange.UNCHANGED);
        assertThat(change(first, "two", 9)).isEqualTo(ReportChange.OUTDATED);
        assertThat(change(first, "two", 10)).isEqualTo(ReportChange.REVISED);
        assertThat(after(first, "two", 9)).isEqualTo(first);

        KnownReport second = after(first, "two", 20);
        assertThat(second.current()).isEqualTo(2);
        assertThat(change(second, "one", 10)).isEqualTo(ReportChange.OUTDATED);
        assertThat(change(second, "one", 30)).isEqualTo(ReportChange.RESTORED);
        assertThat(after(second, "one", 30).current()).isEqualTo(1);
        assertThat(after(second, "one", 30).revisions()).hasSize(2);
    }

    @Test
    void aNewerExportAddsToWhatIsKnownAndTakesNothingAway() {
        Report rich = new Report("17", ReportText.of("t", "b"), "u", "s", EXPORT, T0, Map.of("priority", "P1"));
        Report bare = report("t", "b", EXPORT, 0);
        assertThat(known(1, rich).after(bare)).isEqualTo(known(1, rich));
        assertThat(known(1, bare).after(rich)).isEqualTo(known(1, rich));
    }

    @Test
    void aForgottenReportStaysForgotten() {
        KnownReport forgotten = new KnownReport(
                1,
                null,
                null,
                EXPORT,
                T0,
                Map.of(),
                TrackerFacts.NONE,
                List.of(new KnownRevision(new TextFingerprint(1, 2), ReportState.PENDING)),
                1,
                true);
        assertThat(change(forgotten, "new", 99)).isEqualTo(ReportChange.FORGOTTEN);
        assertThat(after(forgotten, "new", 99)).isEqualTo(forgotten);
    }

    private static Report report(String title, String body, Report.Origin origin, int second) {
        return new Report("17", ReportText.of(title, body), null, null, origin, T0.plusSeconds(second), Map.of());
    }

    private static KnownReport known(long id, Report report) {
        return KnownReport.first(id, report);
    }

    private static Optional<KnownReport> find(Report report, KnownReport... known) {
        return KnownReport.among(List.of(known), report);
    }

    private static ReportChange change(KnownReport known, String body, int second) {
        return known.changeBy(report("t", body, EXPORT, second));
    }

    private static KnownReport after(KnownReport known, String body, int second) {
        return known.after(report("t", body, EXPORT, second));
    }
}
