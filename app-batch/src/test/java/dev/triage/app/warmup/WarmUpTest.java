package dev.triage.app.warmup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    @Test
    void everyCommandThatItRehearsesWorks() throws IOException {
        assertThat(WarmUp.run()).isTrue();
    }
}
