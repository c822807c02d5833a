package dev.triage.domain.intake.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeOptions;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files with no URL, source, creation time or second id. */
class WeakEvidenceTest {
    private static final String HEAD = "id|title|body";

    private final MemoryLedger ledger = new MemoryLedger();

    @Test
    void twoListsThatShareAnIdAndAPartHaveTwoReports() {
        ledger.read("android.csv", HEAD, "1|App crashes|On start", "2|Slow|See attachment");
        assertThat(ledger.read("ios.csv", HEAD, "1|App crashes|On exit", "2|Blank|See attachment"))
                .isEqualTo("namesake 3, namesake 4");
        assertThat(ledger.read("android.csv", HEAD, "1|App crashes|On every start"))
                .isEqualTo("revised 1");
        assertThat(ledger.read("ios.csv", HEAD, "2|Blank page|See attachment")).isEqualTo("revised 4");
    }

    @Test
    void soHaveTwoRowsOfOneFileUnlessTheyAreEqual() {
        String[] rows = {HEAD, "1|App crashes|On start", "1|App crashes|On exit", "1|App crashes|On start"};
        assertThat(ledger.read("a.csv", rows)).isEqualTo("new 1, namesake 2, unchanged 1");
        assertThat(ledger.read("a.csv", HEAD, "1|App crashes|On quit", rows[1])).isEqualTo("revised 2, unchanged 1");
    }

    @Test
    void aTextFileIsKnownByItsPlaceOrItsText() {
        ledger.readText("a/report.txt", "Bug report\nIt crashes");
        assertThat(ledger.readText("b/report.txt", "Bug report\nIt hangs")).isEqualTo("namesake 2");
        assertThat(ledger.readText("a/report.txt", "All new")).isEqualTo("revised 1");
        assertThat(ledger.readText("moved/report.txt", "All new")).isEqualTo("unchanged 1");
        assertThat(ledger.readText("moved/copy.txt", "All new")).isEqualTo("new 3");
    }

    @Test
    void unchangedRowsShowThatAnEditedOneIsTheSameReport() {
        ledger.read("mon.csv", HEAD, "1|A|a", "2|B|b", "3|C|c", "SHOP-4|D|d");
        assertThat(ledger.read("tue.csv", HEAD, "1|A|edited", "2|B|b", "3|X|x", "SHOP-4|Y|y"))
                .isEqualTo("revised 1, unchanged 2, namesake 5, revised 4");
    }

    @Test
    void aKeyWithAProjectIsNotEnoughByItself() {
        ledger.read("bugs.csv", HEAD, "BUG-1|A|a");
        assertThat(ledger.read("bugs.csv", HEAD, "BUG-1|X|x")).isEqualTo("namesake 2");
    }

    @Test
    void theFilesOwnReportComesBeforeAnEqualOneOfAnotherFile() {
        ledger.read("a.csv", HEAD, "1|A|a");
        ledger.read("b.csv", HEAD, "1|A|b");
        ledger.read("b.csv", HEAD, "1|A|c");
        ledger.read("a.csv", HEAD, "1|A|c");
        assertThat(ledger.reports).hasSize(2);
        assertThat(ledger.read("b.csv", HEAD, "1|A|c")).startsWith("unchanged");
    }

    @Test
    void rowsWithDifferentIdsAndEqualTextAreAReportEach() {
        assertThat(ledger.read("a.csv", HEAD, "1|A|a", "2|A|a")).isEqualTo("new 1, new 2");
        assertThat(ledger.read("a.csv", HEAD, "3|A|a", "1|A|a", "2|A|a")).isEqualTo("new 3, unchanged 1, unchanged 2");
        assertThat(ledger.read("a.csv", HEAD, "4|A|a")).isEqualTo("new 4");
    }

    @Test
    void renumberedRowsKeepTheirReports() {
        ledger.read("mon.csv", HEAD, "B-1|A|a", "B-2|B|b", "B-3|C|c");
        assertThat(ledger.read("tue.csv", HEAD, "B-1|A|a", "B-2|X|x", "B-3|B|b", "B-4|C|c"))
                .isEqualTo("unchanged 1, new 4, unchanged 2, unchanged 3");
        assertThat(ledger.keys()).containsExactly("B-1", "B-3", "B-4", "B-2");
        assertThat(ledger.read("tue.csv", HEAD, "B-3|C|c")).isEqualTo("unchanged 3");
    }

    @Test
    void oneEqualTextInAnotherListIsNoRenumberingButTwoAre() {
        ledger.read("a.csv", HEAD, "1|A|a", "2|B|b");
        assertThat(ledger.read("b.csv", HEAD, "0|X|x", "1|Y|y", "3|Z|z", "4|A|a"))
                .endsWith("new 6");
        ledger.read("c.csv", HEAD, "11|C|c", "12|D|d");
        assertThat(ledger.read("d.csv", HEAD, "11|W|w", "12|C|c", "13|D|d"))
                .isEqualTo("new 9, unchanged 7, unchanged 8");
    }

    @Test
    void aRowWithoutAnIdKeepsItsReportWhenColumnsComeAndGo() {
        ledger.read("a.csv", "title|body", "A|a");
        String key = ledger.get(1).key();
        assertThat(ledger.read("b.csv", "title|body|os|steps", "A|a|Linux|Press it"))
                .isEqualTo("unchanged 1");
        assertThat(ledger.keys()).containsExactly(key);
        assertThat(ledger.read("c.csv", "title|body|os", "A|a|Windows")).isEqualTo("new 2");
        assertThat(ledger.read("other.csv", HEAD, "9|A|a")).isEqualTo("new 3");
        assertThat(ledger.read("b.csv", HEAD, "7|A|a")).isEqualTo("unchanged 1");
        assertThat(ledger.read("b.csv", "title|body|steps", "A|a|Press it")).isEqualTo("unchanged 1");
        assertThat(ledger.get(1).key()).isEqualTo("7");
    }

    @Test
    void aPlaceholderIsNoId() {
        ledger.options = new IntakeOptions("desk", null, null, List.of());
        assertThat(ledger.read("a.csv", HEAD, "N/A|A|a", "N/A|B|b", "-|C|c", "-|D|d"))
                .isEqualTo("new 1, new 2, new 3, new 4");
    }

    @Test
    void manyRowsThatShareAKeyAreEachFoundAgain() {
        String[] rows = Stream.concat(
                        Stream.of(HEAD), IntStream.rangeClosed(1, 60).mapToObj(n -> "1|Crash|" + n + " times"))
                .toArray(String[]::new);
        ledger.chunkSize = 25;
        ledger.read("a.csv", rows);
        ledger.forget(40);
        assertThat(ledger.read("b.csv", rows))
                .isEqualTo(IntStream.rangeClosed(1, 60)
                        .mapToObj(n -> (n == 40 ? "forgotten " : "unchanged ") + n)
                        .collect(Collectors.joining(", ")));
        assertThat(ledger.read("b.csv", HEAD, "1|Hang|50 times")).isEqualTo("revised 50");
        assertThat(ledger.read("c.csv", HEAD, "1|Other|thing")).isEqualTo("forgotten 40");
    }

    @Test
    void aForgottenReportStaysOutWhenItIsEditedOrRenumbered() {
        ledger.read("a.csv", HEAD, "1|A|a", "2|B|b", "|Keyless|k");
        ledger.forget(1);
        ledger.forget(3);
        assertThat(ledger.read("b.csv", HEAD, "1|X|x", "|Keyless|edited", "5|Other|a"))
                .isEqualTo("forgotten 1, forgotten 3, new 4");
        assertThat(ledger.read("a.csv", HEAD, "1|B|b", "2|A|a")).isEqualTo("unchanged 2, forgotten 1");
        assertThat(ledger.read("c.csv", HEAD, "8|A|a")).isEqualTo("forgotten 1");
    }

    @Test
    void theLedgerIsScannedOnlyForARecordThatItsKeyDoesNotFind() {
        ledger.chunkSize = 1;
        ledger.read("a.csv", HEAD, "1|A|a", "2|B|b");
        ledger.read("b.csv", HEAD, "1|A|a", "2|B|b");
        ledger.options = new IntakeOptions("program", null, null, List.of());
        ledger.read("program", HEAD, "3|C|c");
        assertThat(ledger.scans).isOne();
    }

    @Test
    void filesOfOneRunSeeEachOthersReports() {
        Instant monday = MemoryLedger.START;
        assertThat(ledger.admit(Stream.of(
                                MemoryLedger.records(monday, "mon.csv", HEAD, "1|A|a", "2|B|b", "3|C|c"),
                                MemoryLedger.records(monday.plusSeconds(9), "tue.csv", HEAD, "1|A|a", "2|C|c"),
                                MemoryLedger.records(monday.plusSeconds(99), "wed.csv", HEAD, "1|A|edited", "2|C|c"))
                        .flatMap(List::stream)
                        .toList()))
                .isEqualTo("new 1, new 2, new 3, unchanged 1, unchanged 3, revised 1, unchanged 3");
    }
}
