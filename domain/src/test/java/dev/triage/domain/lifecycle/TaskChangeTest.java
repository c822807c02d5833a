package dev.triage.domain.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Task;
import org.junit.jupiter.api.Test;

class TaskChangeTest {
    private static final Task BEFORE = new Task("{\"properties\":{\"a\":{},\"b\":{},\"c\":{}}}", "Keep\nDrop");

    @Test
    void namesTheFieldsAndTheLinesThatDiffer() {
        assertThat(TaskChange.describe(
                        BEFORE, new Task("{\"properties\":{\"a\":{},\"b\":true,\"d\":{}}}", "Keep\n\nAdd")))
                .isEqualTo("schema (changed b; + d; - c), instructions (+ Add; - Drop)");
        assertThat(TaskChange.describe(BEFORE, new Task(BEFORE.schema(), "Drop\nKeep")))
                .isEqualTo("instructions");
    }

    @Test
    void aLargeChangeIsCutShort() {
        assertThat(TaskChange.describe(BEFORE, new Task(BEFORE.schema(), "1\n2\n3\n4")))
                .endsWith("- Keep; - Drop)");
        assertThat(TaskChange.describe(BEFORE, new Task(BEFORE.schema(), "x".repeat(200) + "\n2\n3\n4\n5")))
                .isEqualTo("instructions (+ " + "x".repeat(118) + "…; + 2; + 3; + 4; + 5; - Keep; …)");
    }
}
