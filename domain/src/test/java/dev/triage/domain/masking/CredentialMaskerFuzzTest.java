package dev.triage.domain.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A target for Jazzer, which docs/architecture.md says how to start. As a test it runs only the saved inputs. */
public class CredentialMaskerFuzzTest {
    private static final CredentialMasker MASKER = new CredentialMasker(List.of("email"));

    /** An input that starts with {@code *} is repeated, so that work which grows faster than the text shows as a hang. */
    public static void fuzzerTestOneInput(byte[] input) {
        String given = new String(input, UTF_8);
        String text = given.startsWith("*") ? given.substring(1).repeat(10_000 / given.length()) : given;

        ReportSecrets secrets = MASKER.find(List.of(text));

        assertThat(
                        secrets.isEmpty()
                                ? secrets.mask(text).equals(text)
                                : secrets.mask(text).contains(ReportSecrets.MASK))
                .isTrue();
    }

    static Stream<String> savedInputs() throws IOException, URISyntaxException {
        Path file = Path.of(
                CredentialMaskerFuzzTest.class.getResource("fuzz-inputs.txt").toURI());
        return Files.readAllLines(file).stream().map(line -> line.replace('↵', '\n'));
    }

    @ParameterizedTest
    @MethodSource("savedInputs")
    void aSavedInputNeitherCrashesNorHangs(String input) {
        fuzzerTestOneInput(input.getBytes(UTF_8));
    }
}
