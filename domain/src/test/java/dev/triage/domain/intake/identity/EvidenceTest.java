package dev.triage.domain.intake.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeOptions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is two readings from different files, as key, second id, URL, creation time, source, title and body. */
class EvidenceTest {
    private static final String HEAD = "key|id|html url|created|source|title|body";

    private final MemoryLedger ledger = new MemoryLedger();

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            S-1||http://a/S-1|||A|a ; S-1||https://www.A/S-1/|||X|x ; revised 1
            S-1||https://a/S-1|||A|a ; S-1||https://b/S-1|||A|a ; namesake 2
            S-1||||jira|A|a ; S-1||||Jira|X|x ; revised 1
            S-1||||jira|A|a ; S-1||||desk|A|a ; namesake 2
            S-1|||@09:30:11|jira|A|a ; S-1|||@09:30:11|desk|A|a ; namesake 2
            S-1|7||||A|a ; S-1|7||||X|x ; revised 1
            S-1|7||||A|a ; S-1|8||||A|a ; namesake 2
            S-1|7||||A|a ; S-1|I_x||||A|a ; unchanged 1
            S-1|7||@09:30:11||A|a ; S-1|7||2023-01-01T09:30:11Z||X|x ; namesake 2
            S-1|7||@09:30:11||A|a ; S-1|8||@09:30:11||A|a ; unchanged 1
            S-1|7||@09:30:11||A|a ; S-1|8||@09:30:11||A|x ; namesake 2
            S-1|||@09:30:11||A|a ; S-1|||@09:30:11||X|x ; revised 1
            S-1|||@23:30||A|a ; S-1||https://a/S-1|@09:30:11||X|x ; revised 1
            S-1|||@23:45||A|a ; S-1|||@09:30:11||X|x ; namesake 2
            S-1|||@09:31||A|a ; S-1|||@09:30:11||X|x ; namesake 2
            S-1|||@10:30||A|a ; S-1|||@09:30||X|x ; namesake 2
            S-1|||@00:00||A|a ; S-1|||@00:00||X|x ; namesake 2
            S-1|||@00:00||A|a ; S-1|||2024-03-02T14:00:00Z||A|a ; unchanged 1
            S-1|||@00:00||A|a ; S-1|||2024-03-02T14:01:00Z||A|a ; namesake 2
            S-1||https://a/S-1/old-title|@09:30:11||A|a ; S-1||https://a/S-1/new-title|@09:30:11||X|x ; revised 1
            S-1|7|https://a/one/S-1|@09:30:11||A|a ; S-1|8|https://a/two/S-1|@09:30:11||A|a ; namesake 2
            S-1||https://a/S-1|@09:30:11||A|a ; S-1||https://b/S-1|@09:30:11||A|a ; unchanged 1
            S-1|7|https://a/S-1|@09:30:11||A|a ; S-1|7|https://b/S-1|@09:30:11||X|x ; namesake 2
            S-1|7||@09:30:11||A|a ; T-5|7||@09:30:11||X|x ; revised 1
            S-1|7||||A|a ; T-5|7||||A|a ; unchanged 1
            S-1|7||||A|a ; T-5|7||||X|x ; new 2
            S-1|7|https://a/S-1|@09:30:11||A|a ; T-5|7|https://b/T-5|@09:30:11||A|a ; new 2
            S-1|||@09:30:11||A|a ; S-2|||@09:30:11||A|a ; new 2
            7|||@09:30||A|a ; S-1|7||@09:30:11||X|x ; revised 1
            7|||||A|a ; S-1|7||||A|a ; unchanged 1
            7|||||A|a ; S-1|7||||X|x ; new 2
            S-1|7||@09:30:11||A|a ; 7|||@09:30||X|x ; revised 1
            12|||||A|a ; 12||https://h/o/r/issues/12|||A|a ; unchanged 1
            12||https://h/o/r/issues/12|||A|a ; 12|||||A|a ; unchanged 1
            12|7|https://h/o/r/issues/12|||A|a ; 12|7|https://h/o/new/issues/12|||X|x ; revised 1
            12||https://h/o/r/issues/12|@09:30:11||A|a ; 12||https://h/o/new/issues/12|@09:30:11||A|a ; unchanged 1
            12||https://h/o/r/issues/12|@09:30:11||A|a ; 12||https://h/o/new/issues/12|@09:30:11||X|x ; new 2
            12||https://h/o/r/issues/12|||A|a ; 12||https://h/o/fork/issues/12|||A|a ; new 2
            12||https://h/o/r/-/issues/12|||A|a ; 12||https://h/o/r/-/work_items/12|||X|x ; revised 1
            """)
    void aLiveReport(String first, String second, String change) {
        read("one", first);
        assertThat(read("two", second)).isEqualTo(change);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            S-1|||||A|a ; S-1||https://a/S-1||jira|X|x ; forgotten 1
            S-1||https://a/S-1/old|||A|a ; S-1||https://a/S-1/new|||X|x ; forgotten 1
            S-1||https://a/S-1|||A|a ; S-1||https://b/S-1|||X|x ; namesake 2
            S-1||||jira|A|a ; S-1||||desk|X|x ; namesake 2
            S-1|7||||A|a ; S-1|8||||X|x ; namesake 2
            S-1|7||@09:30:11||A|a ; T-5|7||@09:30:11||X|x ; forgotten 1
            S-1||https://a/S-1|@09:30:11||A|a ; T-5||https://a/T-5|@09:30:11||A|a ; forgotten 1
            S-1||https://a/S-1|||A|a ; S-2||https://a/S-2|||A|a ; new 2
            S-1||||jira|A|a ; S-2||||jira|A|a ; new 2
            12||https://h/o/r/issues/12|||A|a ; 12||https://h/o/new/issues/12|||A|x ; forgotten 1
            12||https://h/o/r/issues/12|@09:30:11||A|a ; 12||https://h/o/new/issues/12|@09:30:11||X|x ; forgotten 1
            12||https://h/o/r/issues/12|||A|a ; 12||https://h/o/other/issues/12|||X|x ; new 2
            """)
    void aForgottenReport(String first, String second, String change) {
        read("one", first);
        ledger.forget(1);
        assertThat(read("two", second)).isEqualTo(change);
    }

    @Test
    void aReportTakesItsNewKeyButNotOneThatSaysLess() {
        read("export", "7|||||A|a");
        read("api", "S-1|7|https://a/S-1|||A|a");
        read("export", "7|||||A|a");
        assertThat(ledger.keys()).containsExactly("S-1");
        assertThat(ledger.get(1).url()).isEqualTo("https://a/S-1");
        read("api", "T-5|7|https://a/T-5|||A|a");
        assertThat(ledger.keys()).containsExactly("T-5");
    }

    @Test
    void eachOfManyTrackersWithOneKeyKeepsItsReport() {
        List<String> rows = IntStream.range(10, 40)
                .mapToObj(n -> switch (n % 4) {
                    case 0 -> "S-1||https://site" + n + "/S-1|||";
                    case 1 -> "S-1||||desk" + n + "|";
                    case 2 -> "S-1|" + n + "||||";
                    default -> "S-1|||20" + n + "-03-01T09:30:11Z||";
                })
                .toList();
        rows.forEach(row -> read(row, row + row.hashCode() + "|old" + row.hashCode()));
        for (int i = 0; i < rows.size(); i++) {
            assertThat(read("later", rows.get(i) + "X" + i + "|x" + i)).isEqualTo("revised " + (i + 1));
        }
    }

    private String read(String file, String row) {
        String source = row.split("\\|", -1)[4];
        ledger.options = new IntakeOptions(source.isEmpty() ? null : source, null, null, List.of());
        return ledger.read(file, HEAD, row.replaceAll("@([\\d:]+)", "2024-03-01T$1Z"));
    }
}
