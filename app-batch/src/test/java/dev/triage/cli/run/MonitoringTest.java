package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Metrics, JSON logs and the check of the last run. */
class MonitoringTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void theCheckFailsForADeadNightButNotForARefusedReport() {
        user.triage("import", user.reports("a", "b:refusal")).exits(0);
        assertThat(check().exits(1).err()).contains("There has been no run");
        user.triage("run").exits(1);
        check().exits(0);
        assertThat(check("--max-age", "0s").exits(1).err()).contains("Run 2 is too old");
        check("--max-age", "30d").exits(0);

        user.write("broken.json", "[{\"id\": ");
        user.triage("import", "broken.json").exits(1);
        check().exits(0);
        user.triage("run", "broken.json").exits(1);
        assertThat(check().exits(1).err()).contains("Run 4 could not read");

        user.triage("run", user.reports("c:401")).exits(3);
        user.triage("import", user.reports("d")).exits(0);
        assertThat(check().exits(1).err()).contains("Run 5 halted: auth");
    }

    @Test
    void metricsAreWrittenHoweverTheRunEnds() throws IOException {
        user.write("triage.yml", "metrics: triage.prom\n");

        user.triage("run", "missing.csv").exits(2);
        assertThat(metrics()).hasSize(2).contains("triage_last_run_success 0");
        user.triage("run", user.reports("a", "b:refusal")).exits(1);
        assertThat(metrics())
                .contains(
                        "triage_last_run_success 1",
                        "triage_reports{state=\"resolved\"} 1",
                        "triage_unresolved_reports{kind=\"refused\"} 1")
                .allMatch(line -> line.matches("triage_[a-z_]+(\\{\\w+=\"\\w+\"})? [\\d.]+"));
        user.triage("run", user.reports("c:401")).exits(3);
        assertThat(metrics()).contains("triage_last_run_success 0", "triage_last_run_halted{cause=\"auth\"} 1");
        assertThat(user.triage("run", "--metrics", "none/triage.prom").exits(2).err())
                .contains("for --metrics");
    }

    @Test
    void everyMessageIsOneJsonLine() {
        user.write("broken.json", "[{\"id\": ");

        assertThat(levels(user.triage("run", user.reports("a:401"), "broken.json", "--log-format", "json")
                        .exits(3)))
                .contains("info")
                .endsWith("error");
        assertThat(levels(user.triage("run", "--nonsense", "--log-format=json").exits(2)))
                .containsExactly("error");
        user.write("triage.yml", "log-format: json\n");
        assertThat(levels(user.triage("nonsense").exits(2))).containsExactly("error");
        assertThat(levels(user.triage().exits(2))).containsExactly("error");
        user.write("triage.yml", "nonsense: [\n");
        user.env.put("TRIAGE_LOG_FORMAT", "json");
        assertThat(levels(user.triage("status").exits(2))).containsExactly("error");
    }

    private Workspace.Result check(String... options) {
        return user.triage(Stream.concat(Stream.of("status", "--check"), Stream.of(options))
                .toArray(String[]::new));
    }

    private List<String> metrics() throws IOException {
        return Files.readAllLines(user.folder.resolve("triage.prom")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    private static List<String> levels(Workspace.Result result) {
        List<JsonNode> lines =
                result.err().lines().map(JsonMapper.shared()::readTree).toList();
        assertThat(lines).allSatisfy(line -> {
            assertThat(line.propertyNames()).containsExactly("time", "level", "message");
            assertThat(Instant.parse(line.get("time").asString())).isAfter(Instant.EPOCH);
        });
        return lines.stream().map(line -> line.get("level").asString()).toList();
    }
}
