package dev.triage.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.standin.StandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LibraryPageTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("(?s)```java\\R([^`]*?void main[^`]*?)```.*?```(?:text|json)\\R(.*?)```");

    /** Each program on the page, and the output that follows it. */
    static Stream<Arguments> examples() throws IOException {
        return EXAMPLE.matcher(Files.readString(Path.of("../docs/library.md")))
                .results()
                .map(match -> Arguments.of(match.group(1), match.group(2)));
    }

    @ParameterizedTest(name = "example {index}")
    @MethodSource("examples")
    void anExampleRunsInAnEmptyFolderAndPrintsWhatThePageShows(String source, String shown, @TempDir Path folder)
            throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("Example.java"), source);
        try (StandIn api = StandIn.start()) {
            api.keepRequests();
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder example = new ProcessBuilder(
                            java,
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            file.toString())
                    .directory(Files.createDirectory(folder.resolve("empty")).toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            example.environment().clear();
            example.environment().putAll(Map.of("ANTHROPIC_API_KEY", "test", "ANTHROPIC_BASE_URL", api.url()));
            Process process = example.start();

            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                    .containsExactlyInAnyOrderElementsOf(shown.lines().toList());
            assertThat(process.waitFor()).isZero();
            assertThat(api.keptRequests()).isNotEmpty().noneMatch(request -> request.contains("swordfish9"));
        }
    }
}
