package dev.triage.domain.intake.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.Report;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first reading of reports that release 0.1 stored. A tilde stands for a line end. */
class LegacyTextTest {
    private static final String HEAD = "id|title|body";
    private static final String HASH = "00000000000000ab";
    private static final Report.Origin FILE = new Report.Origin("a.csv", false);

    private final MemoryLedger ledger = new MemoryLedger();

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            A ; a ; title|body ; A|a ; unchanged
            A ; a ; title|body ; A|a and more ; revised
            A ; a ; title|body ; A|a~~more ; revised
            A ; a ; title|body ; A too|a ; revised
            A ; a ; title|body ; A| ; revised
            A ; a ; title ; A ; unchanged
            A ; a ; title|body|steps ; A|a|Press it ; unchanged
            A ; a~~Steps to reproduce: Press ; title|body|steps ; A|a|Press it ; revised
            A ; '' ; title|body|steps ; A||Press it ; unchanged
            A ; '' ; title|body ; A|a ; revised
            '' ; a ; title|body ; A|a ; unchanged
            A ; DB_PASS=hunter22 ; title|body ; A|DB_PASS=hunter22 ; unchanged
            Change password: [masked] ; a ; title|body ; Change password: HTTP500|a ; unchanged
            A ; secret=[masked] DB_PASS=hunter22 ; title|body ; A|secret=x1y2z3 DB_PASS=hunter22 ; unchanged
            A ; secret=[masked] DB_PASS=hunter22 ; title|body ; A|secret=x1y2z3 DB_PASS=other ; revised
            A ; x [masked] y [masked]. ; title|body ; A|x 1 y 2.3. ; unchanged
            A ; x [masked] y [masked]. ; title|body ; A|x 1 z 2. ; revised
            A ; x [masked] ; title|body ; A|y 1 ; revised
            A ; x [masked] ; title|body ; A|x 1~more ; revised
            A ; x [masked] ; title|body|steps ; A|x 1|Press it ; unchanged
            A ; x [masked] y ; title|body|steps ; A|x 1 y|Press it ; unchanged
            A ; x [masked] ; title|body ; A|x -----BEGIN PRIVATE KEY-----~k~-----END PRIVATE KEY----- ; unchanged
            A ; 'Press &quot;Go&quot;' ; title|body ; A|Press "Go" ; unchanged
            """)
    void aStoredText(String title, String body, String head, String row, String change) {
        ledger.addLegacy("1", FILE, title, body.replace('~', '\n'), "", false);
        assertThat(ledger.read("a.csv", "id|" + head, "1|" + row.replace('~', '\n')))
                .isEqualTo(change + " 1");
    }

    @Test
    void aPrunedTextIsKnownByItsDigests() {
        ledger.addLegacy("1", FILE, "DB_PASS=hunter22", "DB_PASS=hunter22", "", true);
        ledger.addLegacy("2", FILE, "password=[masked]", "password=[masked]", "", true);
        assertThat(ledger.read(
                        "a.csv",
                        HEAD + "|comment",
                        "1|DB_PASS=hunter22|DB_PASS=hunter22|one",
                        "2|password=hunter22|password=hunter22|"))
                .isEqualTo("unchanged 1, unchanged 2");
    }

    @Test
    void aCommentIsNewOnlyInANewerFile() {
        Stream.of("1", "2", "3", "4")
                .forEach(key -> ledger.addLegacy(
                        key, FILE, "A" + key, "a", "Version: 2\n\nComment: one [masked]\n\nComment: two", false));
        String head = HEAD + "|comment|comment";
        assertThat(ledger.readAt(MemoryLedger.START, "a.csv", head, "1|A1|a|two|three"))
                .isEqualTo("unchanged 1");
        assertThat(ledger.read("a.csv", head, "1|A1|a|two|four", "2|A2|a|one 1|two", "3|A3|a|two|three"))
                .isEqualTo("revised 1, unchanged 2, revised 3");
        assertThat(ledger.get(2).isLegacy()).isFalse();

        ledger.read("a.csv", HEAD, "4|A4|a");
        ledger.read("a.csv", "id|title|os", "4|A4|Linux");
        assertThat(ledger.get(4).isLegacy())
                .as("a narrower export replaces no text")
                .isTrue();
    }

    @Test
    void anEarlierTextComesBackButNotForANewComment() {
        ledger.addLegacy("1", FILE, "A", "a", "", true);
        ledger.read("a.csv", HEAD + "|comment", "1|A|b|");
        assertThat(ledger.read("a.csv", HEAD + "|comment", "1|A|a|")).isEqualTo("restored 1");

        ledger.addLegacy("2", FILE, "B", "b", "Comment: one", false);
        ledger.read("a.csv", HEAD + "|comment", "2|B|b|two");
        assertThat(ledger.read("a.csv", HEAD + "|comment", "2|B|b|")).isEqualTo("revised 2");
        assertThat(ledger.read("a.csv", HEAD + "|comment", "2|B|b|one")).isEqualTo("restored 2");
    }

    @Test
    void aReportThatHadAHashGetsItsId() {
        ledger.addLegacy(HASH, FILE, "", "a", "", false);
        ledger.addLegacy("N/A", FILE, "B", "b", "", false);
        assertThat(ledger.read("b.csv", HEAD, "N/A|B|b", "BIB-1|A|a", "BIB-2|C|a"))
                .isEqualTo("unchanged 2, unchanged 1, new 3");
        assertThat(ledger.keys()).containsExactly("BIB-1", "N/A", "BIB-2");
    }

    @Test
    void aHashThatChangedIsFoundByItsTextUnlessItsDetailsDiffer() {
        ledger.addLegacy(HASH, FILE, "A", "a", "Environment: Linux", false);
        ledger.addLegacy("00000000000000cd", FILE, "B", "b", "Environment: Linux", false);
        assertThat(ledger.read("b.csv", "title|body|os", "A|a|Windows")).isEqualTo("new 3");
        assertThat(ledger.read("c.csv", "title|body|os|steps", "A|a|Linux|Press it"))
                .isEqualTo("unchanged 1");
        assertThat(ledger.read("a.csv", "title|body|os|version", "B|b|Linux|2")).isEqualTo("unchanged 2");
    }

    @Test
    void aMisreadFileGivesItsRecordsToTheReportsThatWereMadeOfIt() {
        ledger.addLegacy(HASH, FILE, "junk", "one", "", false);
        ledger.addLegacy("00000000000000cd", FILE, "junk", "two", "", false);
        ledger.addLegacy("bugs.md", new Report.Origin("bugs.md", true), "Bugs", "all five", "", false);
        ledger.chunkSize = 1;
        assertThat(ledger.read("a.csv", HEAD, "9|Z|z")).isEqualTo("new 4");
        assertThat(ledger.readAt(MemoryLedger.START, "a.csv", HEAD, "1|A|a", "2|B|b", "3|C|c"))
                .isEqualTo("revised 1, revised 2, new 5");
        assertThat(ledger.read("bugs.md", HEAD, "11|D|d", "12|E|e")).isEqualTo("revised 3, new 6");
    }

    @Test
    void aForgottenFileStaysOutWhenItIsReadAsSeveralReports() {
        ledger.addLegacy("bugs.md", new Report.Origin("bugs.md", true), "Bugs", "all five", "", false);
        ledger.forget(1);
        ledger.chunkSize = 2;
        assertThat(ledger.read("bugs.md", HEAD, "1|A|a", "2|B|b", "3|C|c"))
                .isEqualTo("forgotten 1, forgotten 1, forgotten 1");
    }
}
