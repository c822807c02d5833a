package dev.triage.domain.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CredentialMaskerTest {
    static Stream<String> examples() throws IOException {
        try (InputStream file = CredentialMaskerTest.class.getResourceAsStream("masked.txt")) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.replace('↵', '\n'));
        }
    }

    /** These are put together here, so that no scanner takes one for real. */
    static Stream<String> vendorsKeys() {
        String forty = "madeUp0000".repeat(4);
        String begin = "-----BEGIN RSA " + "PRIVATE KEY-----\n";
        return Stream.of(
                "«" + begin + "Proc-Type: 4\n" + forty + "\n"
                        + begin.replace("BEGIN", "END").strip() + "»\nfails",
                "«" + begin + forty + "\n" + forty + "»\ncut here",
                "secret=«" + begin + forty + "»",
                "id «AKIA" + "MADEUP00".repeat(2) + "».",
                "token=«ghp_" + forty + "» fails",
                "«sk-ant-api03-" + forty + "»",
                "«xoxb-12-" + forty + "»",
                "«AIza" + forty + "»",
                "«eyJ" + forty + ".eyJ" + forty + "." + forty + "»",
                "{\"sessionToken\": \"«" + forty.repeat(30) + "»\"}");
    }

    @ParameterizedTest
    @MethodSource({"examples", "vendorsKeys"})
    void secretsAreMaskedAndNothingElse(String example) {
        String masked = example.replaceAll("«[^»]*»", "[masked]");

        assertThat(CredentialMasker.mask(example.replaceAll("[«»]", ""))).isEqualTo(masked);
        assertThat(CredentialMasker.mask(masked)).as("masked again").isEqualTo(masked);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4999999999999996", "4111\u00a01111\u00a01111\u00a01111", "30569309025904"})
    void aCardIsFoundWhereverItStarts(String card) {
        for (int indent = 0; indent < 15; indent++) {
            assertThat(CredentialMasker.mask(" ".repeat(indent) + card)).isEqualTo(" ".repeat(indent) + "[masked]");
        }
    }

    @Test
    void aSecretOfOnePartIsMaskedInAll() {
        ReportSecrets secrets = CredentialMasker.BUILT_IN.find(List.of("madeup fails", "password=madeup"));

        assertThat(secrets.isEmpty()).isFalse();
        assertThat(secrets.mask("madeup fails")).isEqualTo("[masked] fails");
        assertThat(secrets.mask("not a part: madeup")).isEqualTo("not a part: [masked]");
        assertThat(CredentialMasker.BUILT_IN.find(List.of("madeup fails")).isEmpty())
                .isTrue();
    }

    @Test
    void aTextThatAProgramGivesIsMaskedInThePrompt() {
        assertThat(Request.of(ReportText.of("madeup9 fails", "password=madeup9"))
                        .prompt())
                .contains("[masked] fails", "password=[masked]")
                .doesNotContain("madeup9");
    }

    @Test
    void aTeamsPatternsAreMaskedToo() {
        assertThat(mask(
                        "ann.o'neil+1@mail.example.com. josé@example.org, logo@2x.png, ui@1.2.3, CUST-12345",
                        "email",
                        "(CUST)-\\d{3,5}"))
                .isEqualTo("[masked]. [masked], logo@2x.png, ui@1.2.3, [masked]");
        assertThat(mask("a\nName: Ann\nb", "^Name: .*$", "x*")).isEqualTo("a\n[masked]\nb");
    }

    @Test
    void aPatternThatIsNoRegularExpressionIsRefused() {
        assertThatThrownBy(() -> new CredentialMasker(List.of("CUST-(")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("The mask pattern CUST-( is no regular expression: Unclosed group.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(.*a){20}b", "a+b", "(a|bc)*d"})
    void aPatternThatRunsAwayIsStopped(String pattern) {
        assertThatThrownBy(() -> mask("a".repeat(50_000), "email", pattern))
                .isInstanceOf(RunawayPatternException.class)
                .hasMessageContaining("mask pattern 2 ");
    }

    @Test
    void aLongTextGivesAPatternMoreReads() {
        String text = "a".repeat(200_000);

        assertThat(mask(text, "a{100}b")).isEqualTo(text);
    }

    @Property(tries = 300, seed = "1")
    void anyNameWithAnyPunctuationHidesARandomValueEverywhere(
            @ForAll("names") String name, @ForAll("notations") String notation, @ForAll("values") String value) {
        assertThat(CredentialMasker.mask("Sent " + value + " as " + notation.formatted(name, value) + " twice"))
                .contains("Sent [masked] as ", name, " twice")
                .doesNotContain(value);
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of("password", "DB_PASS", "accessToken", "PRIVATE-TOKEN", "fs.s3a.secret.key", "token");
    }

    @Provide
    Arbitrary<String> notations() {
        return Arbitraries.of(
                "%s=%s",
                "%s: %s",
                "\\\"%s\\\":\\\"%s\\\"",
                "**%s**: `%s`",
                "<%s>%s</%1$s>",
                "--%s %s",
                "set('%s', '%s')",
                "%s\n value: %s");
    }

    @Provide
    Arbitrary<String> values() {
        return Arbitraries.strings()
                .alpha()
                .numeric()
                .withChars("+/_-")
                .ofMaxLength(60)
                .map(rest -> "madeUp0" + rest + "z");
    }

    private static String mask(String text, String... patterns) {
        return new CredentialMasker(List.of(patterns)).find(List.of(text)).mask(text);
    }
}
