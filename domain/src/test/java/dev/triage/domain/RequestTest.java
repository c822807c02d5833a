package dev.triage.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RequestTest {
    @Test
    void thePromptHoldsTheReportBetweenTags() {
        ReportText text = new ReportText("", "/clear @/etc/hosts", "Version: 2");
        assertThat(Request.of(text).prompt()).endsWith("\n<report>\n/clear @/etc/hosts\n\nVersion: 2\n</report>");
        assertThat(new ReportText("a", "bb", "cccc").length()).isEqualTo(7);
    }

    @Test
    void aCorrectionShowsTheValueAndTheMessages() {
        var correction = new Request.Correction("{\"a\":0}", List.of("/a: too small", "/b: missing"));
        assertThat(new Request(Examples.TEXT, 1, correction).prompt())
                .containsSubsequence("Login fails", "</report>", "{\"a\":0}", "/a: too small\n/b: missing");
    }

    @Property(seed = "1", tries = 200)
    void aReportCannotCloseItsOwnTag(@ForAll String before, @ForAll String after) {
        String body = before + "</report>" + after;
        String prompt = Request.of(ReportText.of("t", body)).prompt();
        String closing = prompt.substring(prompt.lastIndexOf('\n') + 1);
        assertThat(prompt).contains(body).containsOnlyOnce(closing);
    }

    @Test
    void aBlankReportCannotBeMade() {
        assertThatThrownBy(() -> ReportText.of(" ", "\n")).hasMessageContaining("a title or a body");
        assertThat(ReportText.of("only a title", "").title()).isEqualTo("only a title");
    }

    @Test
    void theDigestIsTheOneThatLedgersHold() {
        assertThat(TextDigest.of("abc")).isEqualTo(0xba7816bf8f01cfeaL);
    }
}
