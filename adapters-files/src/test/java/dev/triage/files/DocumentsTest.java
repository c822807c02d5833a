package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.ReportText;
import dev.triage.domain.intake.Report;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
    @Test
    void oneLineOnStandardInputIsAReportKeyedByItsText() {
        Report report =
                IntakeResult.stdin("Checkout times out\r\n".getBytes(UTF_8)).only();

        assertThat(report.text()).isEqualTo(ReportText.of("Checkout times out", "Checkout times out"));
        assertThat(report.origin()).isEqualTo(new Report.Origin("-", false));
        assertThat(IntakeResult.stdin("\ufeffCheckout times out".getBytes(UTF_8))
                        .keys())
                .containsExactly(report.key());
        assertThat(IntakeResult.stdin("Checkout is slow".getBytes(UTF_8)).keys())
                .doesNotContain(report.key());
    }

    @Test
    void emptyStandardInputIsRefusedAtOnce() {
        assertThatThrownBy(() -> IntakeResult.stdin(" \n".getBytes(UTF_8))).isInstanceOf(InvalidInput.class);
    }

    @Test
    void frontMatterIsReadWhereverAnEmojiFallsInIt() {
        for (String start : new String[] {"A ", "An "}) {
            String title = start + "🐛".repeat(600);
            assertThat(IntakeResult.saved("a.md", "---\ntitle: " + title + "\n---\nText")
                            .only()
                            .text()
                            .title())
                    .isEqualTo(title);
        }
    }

    @Test
    void frontMatterGivesIdTitleAndLabelsAndKeepsPeopleOut() {
        Report report = IntakeResult.saved("a.md", """
                ---
                id: BUG-1
                title: Crash: see #12
                severity: high
                reporter: @ann
                status: open
                tags: [ui, web]
                seen on: Tuesday
                ---
                # Crash

                Boom""").only();

        assertThat(report.key()).isEqualTo("BUG-1");
        assertThat(report.text()).isEqualTo(new ReportText("Crash: see #12", "# Crash\n\nBoom", "seen on: Tuesday"));
        assertThat(report.labels()).isEqualTo(Map.of("severity", "high", "labels", "ui, web"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Crash\n\nPriority: high, says the customer",
                "---\nJust some words\n---\nand more",
                "{\"title\": \"Not Found\"}\nis what I get",
                "Title, description and more are missing"
            })
    void aTextKeepsEveryWord(String text) {
        assertThat(IntakeResult.saved("a.txt", text).only().text().body()).isEqualTo(text);
    }

    @Test
    void anExportUnderATextFilesNameIsReadAsAnExport() {
        assertThat(IntakeResult.saved("a.txt", "ID\tTitle\r\n1\tA\r\n2\tB".getBytes(StandardCharsets.UTF_16))
                        .keys())
                .containsExactly("1", "2");
        assertThat(IntakeResult.saved("download", "[{\"id\":1,\"title\":\"A\"}]")
                        .keys())
                .containsExactly("1");
    }

    @Test
    void aSettingsFileIsDecodedOrNamed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.yml"), "é: 1\r\n", StandardCharsets.UTF_16);

        assertThat(new DecodingConfigFileReader().read(file)).isEqualTo("é: 1\n");
        assertThatThrownBy(() -> new DecodingConfigFileReader().read(folder.resolve("b.yml")))
                .isInstanceOf(InvalidInput.class)
                .hasMessageEndingWith("b.yml does not exist");
    }
}
