package dev.triage.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    @Test
    void everyCommandThatItRehearsesWorks() throws IOException {
        assertThat(ClassDataWarmUp.run()).isTrue();
    }
}
