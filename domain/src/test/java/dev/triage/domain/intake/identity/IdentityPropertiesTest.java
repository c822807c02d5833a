package dev.triage.domain.intake.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.TextFingerprint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Tables are drawn from few keys and words, so that they collide in every way. */
class IdentityPropertiesTest {

    @Provide
    Arbitrary<List<String>> tables() {
        return Combinators.combine(
                        Arbitraries.of("1", "2", "3", "S-1", "S-2", ""),
                        Arbitraries.of("A", "B", "C"),
                        Arbitraries.of("a", "b", "c", ""))
                .as((key, title, body) -> key + "|" + title + "|" + body)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Provide
    Arbitrary<List<List<String>>> histories() {
        return tables().list().ofMaxSize(4);
    }

    @Property(seed = "1", tries = 400)
    void everyRowOfANewFileHasAReportWithItsTextInForce(
            @ForAll("histories") List<List<String>> history, @ForAll("tables") List<String> table) {
        MemoryLedger ledger = after(history);
        String[] changes = read(ledger, "new.csv", table).split(", ", -1);
        for (int i = 0; i < changes.length; i++) {
            String[] cells = table.get(i).split("\\|", -1);
            TextFingerprint text = ledger.get(Long.parseLong(changes[i].split(" ", -1)[1]))
                    .currentRevision()
                    .fingerprint();
            assertThat(List.of(text.title(), text.body()))
                    .containsExactly(TextFingerprint.digest(cells[1]), TextFingerprint.digest(cells[2]));
        }
    }

    @Property(seed = "2", tries = 400)
    void readingAFileAgainInAnyOrderChangesNothing(
            @ForAll("histories") List<List<String>> history,
            @ForAll("tables") List<String> table,
            @ForAll Random random) {
        MemoryLedger ledger = after(history);
        read(ledger, "0.csv", table);
        read(ledger, "0.csv", table);
        List<String> shuffled = new ArrayList<>(table);
        Collections.shuffle(shuffled, random);
        assertThat(read(ledger, "0.csv", shuffled)).doesNotContain("new", "namesake", "revised", "restored");
    }

    @Property(seed = "3", tries = 400)
    void noReportIsMadeUnderAForgottenKey(
            @ForAll("tables") List<String> table, @ForAll("histories") List<List<String>> later) {
        MemoryLedger ledger = after(List.of(table));
        Set<String> keys = Set.copyOf(ledger.keys());
        int forgotten = ledger.reports.size();
        List.copyOf(ledger.reports.keySet()).forEach(ledger::forget);
        for (List<String> one : later) {
            int before = ledger.reports.size();
            read(ledger, "later.csv", one);
            assertThat(ledger.keys().stream().skip(before)).noneMatch(keys::contains);
        }
        assertThat(ledger.reports.values()).filteredOn(KnownReport::forgotten).hasSize(forgotten);
    }

    @Property(seed = "4", tries = 200)
    void insertingARowCostsOneReportWhereverTheChunksEnd(
            @ForAll @IntRange(min = 2, max = 40) int rows,
            @ForAll @IntRange(max = 40) int at,
            @ForAll @IntRange(min = 3, max = 50) int chunkSize) {
        List<String> texts = new ArrayList<>(
                IntStream.range(0, rows).mapToObj(n -> "T" + n + "|b" + n).toList());
        MemoryLedger ledger = new MemoryLedger();
        ledger.chunkSize = chunkSize;
        read(ledger, "mon.csv", numbered(texts));
        texts.add(at % (rows + 1), "New|row");
        assertThat(read(ledger, "tue.csv", numbered(texts)).split(", ", -1))
                .filteredOn(change -> !change.startsWith("unchanged"))
                .hasSize(1);
        assertThat(ledger.keys()).hasSize(rows + 1).doesNotHaveDuplicates();
    }

    @Property(seed = "5", tries = 200)
    void columnsThatComeAndGoMakeNoRevision(@ForAll List<@IntRange(max = 15) Integer> choices) {
        List<String> columns = List.of("body", "steps", "os", "comment");
        MemoryLedger ledger = new MemoryLedger();
        for (int choice : choices) {
            String more = IntStream.range(0, 4)
                    .filter(i -> (choice >> i & 1) == 1)
                    .mapToObj(i -> "|" + columns.get(i))
                    .collect(Collectors.joining());
            assertThat(ledger.read(choice + ".csv", "id|title" + more, "1|A" + more))
                    .matches("(new|unchanged) 1");
        }
    }

    private static List<String> numbered(List<String> texts) {
        return IntStream.range(0, texts.size())
                .mapToObj(n -> (n + 1) + "|" + texts.get(n))
                .toList();
    }

    private static MemoryLedger after(List<List<String>> history) {
        MemoryLedger ledger = new MemoryLedger();
        for (int i = 0; i < history.size(); i++) {
            read(ledger, i % 2 + ".csv", history.get(i));
        }
        return ledger;
    }

    private static String read(MemoryLedger ledger, String file, List<String> rows) {
        return ledger.read(
                file, Stream.concat(Stream.of("id|title|body"), rows.stream()).toArray(String[]::new));
    }
}
