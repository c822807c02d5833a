package dev.triage.domain.intake.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextNormalizerTest {
    @Test
    void lineEndsNulsAndOuterSpaceAreMadeUniform() {
        assertThat(TextNormalizer.normalize("a\r\nb\rc\n\nd\r")).isEqualTo("a\nb\nc\n\nd");
        assertThat(TextNormalizer.normalize("a\0b")).isEqualTo("ab");
        assertThat(TextNormalizer.normalize("\ufeff\u00a0 a\tb\n")).isEqualTo("a\tb");
        assertThat(TextNormalizer.normalize(" \n")).isEmpty();
    }

    @Test
    void halfASurrogatePairIsReplaced() {
        assertThat(TextNormalizer.normalize("a\ud800")).isEqualTo("a\ufffd");
        assertThat(TextNormalizer.normalize("\udc00a😀")).isEqualTo("\ufffda😀");
    }

    @Test
    void aCleanTextIsNotCopied() {
        String clean = "a\nb";

        assertThat(TextNormalizer.normalize(clean)).isSameAs(clean);
    }
}
