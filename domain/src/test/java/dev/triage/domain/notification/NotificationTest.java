package dev.triage.domain.notification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotificationTest {
    @Test
    void nothingToTellIsNoMessage() {
        assertThat(new Notification("db", false, List.of(), "a=b", List.of()).text())
                .isEmpty();
        assertThat(new Notification("db", true, List.of(), "", List.of()).text().orElseThrow())
                .startsWith("triage, ledger `db`\nA run could not start");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HALTED  | AUTH       | Run 7 halted (auth): its credentials were refused.
            HALTED  | BUDGET     | Run 7 halted (budget): its budget is spent.
            STOPPED | SIGNAL     | Run 7 was stopped (signal).
            LOST    |            | Run 7 was lost.
            """)
    void aHaltIsToldWithItsCause(RunOutcome outcome, RunHalt.Cause cause, String line) {
        assertThat(linesOf(List.of(new TroubledRun(7, outcome, cause, 0, List.of())), List.of()))
                .containsExactly(line);
    }

    @Test
    void unreadableInputIsToldByFileNameButNotByATrackersAddress() {
        assertThat(linesOf(
                        List.of(unread(1, 3, "/srv/a.csv", "b.json"), unread(2, 1, "https://example.com/issues/9")),
                        List.of()))
                .containsExactly(
                        "Run 1 could not read 3 files or records, in `a.csv`, `b.json`.",
                        "Run 2 could not read 1 file or record.");
    }

    @Test
    void onlyTheLastRunsAndTheFirstKeysAreNamed() {
        List<TroubledRun> runs =
                IntStream.rangeClosed(1, 11).mapToObj(id -> unread(id, 1)).toList();
        List<String> keys = IntStream.rangeClosed(1, 12).mapToObj(n -> "K" + n).toList();

        assertThat(linesOf(runs, List.of()))
                .hasSize(11)
                .startsWith("Earlier runs that went wrong: 1.", "Run 2 could not read 1 file or record.");
        assertThat(linesOf(List.of(), keys).get(0))
                .startsWith("12 new tickets match `a=b`: `K1`, ")
                .endsWith("`K10` and 2 more");
        assertThat(linesOf(List.of(), keys.subList(0, 10)).get(0)).endsWith("`K10`");
    }

    @Test
    void aKeyMentionsNobodyAndIsCutShort() {
        assertThat(linesOf(List.of(), List.of("<!here> @all `x`\n&")))
                .containsExactly("1 new ticket matches `a=b`: `&lt;!here&gt; ＠all 'x' &amp;`");
        assertThat(linesOf(List.of(), List.of("x".repeat(120))).get(0)).endsWith("x`");
        assertThat(linesOf(List.of(), List.of("x".repeat(121))).get(0)).endsWith("`" + "x".repeat(120) + "…`");
    }

    @Property(tries = 200, seed = "1")
    void noKeyLeavesItsQuotes(@ForAll String key) {
        assertThat(linesOf(List.of(), List.of(key)))
                .singleElement()
                .asString()
                .matches("1 new ticket matches `a=b`: `[^`<>@]*`");
    }

    private static TroubledRun unread(long id, long problems, String... places) {
        return new TroubledRun(id, RunOutcome.COMPLETED, null, problems, List.of(places));
    }

    private static List<String> linesOf(List<TroubledRun> runs, List<String> keys) {
        return new Notification("db", false, runs, "a=b", keys)
                .text()
                .orElseThrow()
                .lines()
                .skip(1)
                .toList();
    }
}
