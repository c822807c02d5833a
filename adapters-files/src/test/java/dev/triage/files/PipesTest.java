package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.Report;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PipesTest {
    @TempDir
    Path folder;

    static List<String> exports() {
        return List.of(
                "[{\"body\":\"" + "long ".repeat(2000) + "\",\"id\":1,\"title\":\"A\"},{\"id\":2,\"title\":\"B\"}]",
                "{\n \"id\": 1,\n \"title\": \"A\"\n}\n{\"id\":2,\"title\":\"B\"}\n",
                "{\"total\":2,\"issues\":[{\"key\":1,\"summary\":\"A\"},{\"key\":2,\"summary\":\"B\"}]}",
                "<rss><channel><item><key>1</key><summary>A</summary></item>"
                        + "<item><key>2</key><summary>B</summary></item></channel></rss>",
                "ID;Title\r\n1;A\r\n2;B\r\n");
    }

    @ParameterizedTest
    @MethodSource("exports")
    void anExportOnStandardInputIsRefusedWithTheCure(String export) {
        for (byte[] content : List.of(export.getBytes(UTF_8), export.getBytes(UTF_16))) {
            assertThatThrownBy(() -> IntakeResult.stdin(content))
                    .isInstanceOf(InvalidInput.class)
                    .hasMessageContaining("/dev/stdin");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"id\":1,\"title\":\"A\"},{\"id\":2,\"title\":\"B\"}]\nis in the wrong order",
                "{\"level\":\"error\",\"message\":\"A\"}\n{\"level\":\"error\",\"message\":\"B\"}",
                "{\"title\":\"Not Found\",\"status\":404}",
                "[Bug] Title, description, id\nare lost, all, three",
                "title,id\nis the header that breaks the import",
                "This file fails:\nid,title\n1,A\n2,B"
            })
    void aReportThatQuotesDataStaysAReport(String text) {
        assertThat(IntakeResult.stdin(text.getBytes(UTF_8)).only().text().body())
                .isEqualTo(text);
    }

    @ParameterizedTest
    @MethodSource("exports")
    void aPipeGivenAsAPathIsReadByItsContent(String export) throws Exception {
        assertThat(piped(export).items()).map(each -> ((Report) each).key()).containsExactly("1", "2");
    }

    @Test
    void aPipedReportIsKeyedByItsTextAndAnEmptyListHoldsNone() throws Exception {
        assertThat(piped("It broke").keys())
                .isEqualTo(IntakeResult.stdin("It broke".getBytes(UTF_8)).keys());
        assertThat(piped("[]\n").reports()).isEmpty();
    }

    private IntakeResult piped(String content) throws Exception {
        Path pipe = folder.resolve(Integer.toUnsignedString(content.hashCode()));
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        Process writer = new ProcessBuilder("sh", "-c", "printf %s \"$1\" >\"$0\"", pipe.toString(), content).start();
        try {
            return IntakeResult.of(pipe);
        } finally {
            writer.destroy();
        }
    }
}
