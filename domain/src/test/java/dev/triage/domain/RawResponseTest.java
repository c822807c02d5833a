package dev.triage.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EndingTest {
    @Test
    void theAuditGetsTheSubtypeAndWhatTheModelWrote() {
        assertThat(new RawResponse.Message("max_tokens", "{", List.of()).subtype())
                .isEqualTo("max_tokens");
        assertThat(result("{}", "prose").rawOutput()).isEqualTo("{}");
        assertThat(result(null, "prose").rawOutput()).isEqualTo("prose");
    }

    @Test
    void anEndingWithoutAnAnswerHasNeither() {
        RawResponse none = new RawResponse.Unusable("no schema");
        assertThat(none.subtype()).isNull();
        assertThat(none.rawOutput()).isNull();
    }

    private static RawResponse result(String output, String text) {
        return new RawResponse.AgentResult("success", null, null, output, text, List.of(), null);
    }
}
