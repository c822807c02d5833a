package dev.triage.app.job.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Random nights of the real rules, steps and ledger, on virtual time. Only the service, the clock and the user are made
 * up. {@code -Dnights.ledgers=N} runs more of them, and {@code -Dnights.first=SEED} starts at a seed that failed.
 */
class SimulatedNightsTest {
    private static final int NIGHTS_A_LEDGER = 14;

    @Test
    void thousandsOfRandomNightsKeepEveryPromise() {
        int first = Integer.getInteger("nights.first", 0);
        Map<String, Integer> outcomes = new TreeMap<>();
        try (MemoryDatabase database = new MemoryDatabase()) {
            for (int seed = first; seed < first + Integer.getInteger("nights.ledgers", 150); seed++) {
                database.clear();
                NightlyRuns nights = new NightlyRuns(database, new SplittableRandom(seed));
                try {
                    for (int night = 0; night < NIGHTS_A_LEDGER; night++) {
                        outcomes.merge(nights.anyNight(), 1, Integer::sum);
                    }
                    nights.calmNightsFinishTheWork();
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError("seed " + seed + ": " + e.getMessage(), e);
                }
            }
        }
        System.out.println("Simulated nights, by how they ended: " + outcomes);
        for (String outcome : List.of("completed", "crash", "signal", "auth", "billing", "setup", "budget", "outage")) {
            assertThat(outcomes).containsKeys(outcome, "message batches: " + outcome);
        }
    }
}
