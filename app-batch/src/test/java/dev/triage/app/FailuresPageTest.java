package dev.triage.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FailuresPageTest {
    @Test
    void thePageListsEveryKindWithItsVerdict() throws IOException {
        String page = Files.readString(Path.of("../docs/failures.md"));
        String table = page.substring(page.indexOf("## Kinds"), page.indexOf("## Retries"));

        assertThat(Pattern.compile("(?m)^\\| `(\\w+)` \\| (\\w+) \\|")
                        .matcher(table)
                        .results()
                        .map(row -> row.group(1) + " " + row.group(2)))
                .containsExactlyElementsOf(Stream.of(FailureKind.values())
                        .map(kind -> kind.label() + " " + kind.verdict().name().toLowerCase(Locale.ROOT))
                        .toList());
    }
}
