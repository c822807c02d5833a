package dev.triage.app.job.intake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.app.job.TriageJob;
import dev.triage.db.LedgerDatabases;
import dev.triage.domain.Remedy;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.RunKind;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunRequest;
import dev.triage.ports.in.RunSummary;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.ReportSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.jdbc.core.JdbcTemplate;

class IntakeStepTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    private final StopSignal stop = new StopSignal();
    private final List<Long> totalsAfterEachChunk = new ArrayList<>();

    @Test
    void springBatchCountsReportsAlone() throws IOException {
        Path good = user.write(
                "good.jsonl", "{\"id\":1,\"title\":\"A\"}\n{\"id\":2,\"title\":\"B\",\"pull_request\":{}}\n");
        Path mixed =
                user.write("mixed.jsonl", "{\"id\":3,\"title\":\"C\"}\n{\"id\":4}\n{\"id\":5,\"title\":\"E\"}\n{\n");
        for (Path file : List.of(good, mixed)) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
        }

        assertThat(user.triage("import", "good.jsonl", "mixed.jsonl", "--db", "db")
                        .err())
                .contains(
                        "line 2: has neither a title nor a body. Its fields are: id. Name them with --title-field and --body-field.")
                .contains("reports with no field for a body: 3. Give --body-field");
        assertThat(user.triage("import", "good.jsonl", "mixed.jsonl", "--db", "db")
                        .err())
                .contains("unchanged files not read again: 1");

        assertThat(
                        query(
                                "SELECT CONCAT_WS(' ', read_count, filter_count, write_count) FROM BATCH_STEP_EXECUTION ORDER BY step_execution_id"))
                .containsExactly("3 0 3", "2 0 2");
    }

    @Test
    void triagesOwnPageIsNotReadAsAReport() throws IOException {
        try (InputStream page = getClass().getResourceAsStream("/page/page.mustache")) {
            Files.copy(page, Files.createDirectory(user.folder.resolve("in")).resolve("page"));
        }

        assertThat(user.triage("import", "in").err()).contains("Read 0 reports", "files of triage's own skipped: 1");
    }

    @Test
    void aProgramsRecordIsMaskedAndRevisedByALaterOneWithItsId() {
        read(ReportSource.of(List.of(SourceRecord.of("7", "Crash", "On save"))));
        read(ReportSource.of(List.of(SourceRecord.of("7", "Login fails", "password=swordfish9"))));
        read(ReportSource.of("other", List.of(SourceRecord.of("7", "Crash", "On save"))));

        assertThat(
                        query(
                                "SELECT CONCAT_WS(' ', report_id, number, body) FROM revision r JOIN revision_text t ON r.id = t.id ORDER BY r.id"))
                .containsExactly("1 1 On save", "1 2 password=[masked]", "2 1 On save");
    }

    @Test
    void aChunkEndsEarlyWhenItsReportsAreLarge() {
        String body = "x".repeat(1_500_000);

        read(ReportSource.of(Stream.of("1", "2", "3", "4")
                .map(id -> SourceRecord.of(id, "A", body))
                .toList()));

        assertThat(totalsAfterEachChunk).startsWith(3L, 4L);
    }

    @Test
    void aStopEndsAnEndlessSourceAndKeepsWhatWasRead() {
        Iterable<SourceRecord> endless = () -> Stream.iterate(1, id -> id + 1)
                .map(id -> {
                    if (id == 5) {
                        stop.raise();
                    }
                    return SourceRecord.of(id.toString(), "A", "B");
                })
                .iterator();

        assertThat(read(ReportSource.of(endless)).halt()).isEqualTo(StopSignal.HALT);
        assertThat(query("SELECT COUNT(*) FROM report")).containsExactly("5");
    }

    private RunSummary read(ReportSource source) {
        try (Ledger ledger = open()) {
            RunRequest request = new RunRequest(RunKind.IMPORT, null, ReportFilter.ALL);
            return new TriageJob(ledger, request, source, stop, new ChunkListener()).runIntakeOnly();
        }
    }

    private List<String> query(String sql) {
        try (Ledger ledger = open()) {
            return new JdbcTemplate(ledger.jobDatabase().dataSource()).queryForList(sql, String.class);
        }
    }

    private Ledger open() {
        return LedgerDatabases.inFolder(user.folder.resolve("db"), "tester").open("a test");
    }

    private final class ChunkListener implements RunListener {
        @Override
        public void read(Map<ReportChange, Long> reports) {
            totalsAfterEachChunk.add(reports.get(ReportChange.NEW));
        }

        @Override
        public void problem(IntakeProblem problem) {}

        @Override
        public void readAll(Map<ReportChange, Long> reports, List<IntakeNote> notes) {}

        @Override
        public void progress(Progress progress) {}

        @Override
        public void settled(List<ReportStatus> reports) {}

        @Override
        public void note(String message, Remedy remedy) {}
    }
}
