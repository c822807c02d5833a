package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A target for Jazzer: any bytes, under any name, give reports or named problems. As a test it runs the inputs in
 * {@code fuzz}. To fuzz, start Jazzer with this module's test class path and this class as its target.
 */
public class ReaderFuzzTest {
    private static final List<String> ENDINGS = List.of("csv", "json", "jsonl", "xml", "md", "mbox", "eml", "xls");

    /** The first byte picks the file's name, and the rest is its content. */
    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        String name = "a." + ENDINGS.get(Math.floorMod(input[0], ENDINGS.size()));

        IntakeResult read = IntakeResult.saved(name, Arrays.copyOfRange(input, 1, input.length));

        assertThat(read.each(IntakeProblem.class)).allSatisfy(problem -> {
            assertThat(problem.file()).endsWith(name);
            assertThat(problem.message()).doesNotContain("Exception", "is damaged; save");
        });
    }

    static List<Path> inputs() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzz"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void anOddFileGivesReportsOrNamedProblems(Path input) throws IOException {
        fuzzerTestOneInput(Files.readAllBytes(input));
    }
}
