package dev.triage.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.db.jdbc.Migrations;
import dev.triage.domain.Task;
import dev.triage.domain.health.RunOutcome;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.RowConsumer;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.standin.ScratchPostgres;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A ledger that a release wrote opens, whole, in every later one. The README beside the fixtures says how they were made. */
class ReleasedLedgerTest {
    private static final List<String> VIEWS =
            List.of("reports attempts errors fields labels runs tasks revisions actions intake_problems exports batches"
                    .split(" "));
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    @Test
    void format4OnH2(@TempDir Path folder) throws IOException {
        try (InputStream file = new GZIPInputStream(fixture("h2/ledger.mv.db.gz"))) {
            Files.copy(file, folder.resolve("ledger.mv.db"));
        }
        LedgerDatabase database = LedgerDatabases.inFolder(folder, "tester");

        assertEveryAuditRowIsThere(database, "h2");
        try (Ledger ledger = database.open("a test")) {
            Migrations.flyway(ledger.jobDatabase().dataSource()).load().validate();
        }
        assertARunGoesOn(database);
    }

    @Test
    void aFormat4FileThatWasCutIsRefusedUntouched(@TempDir Path folder) throws IOException {
        byte[] whole;
        try (InputStream file = new GZIPInputStream(fixture("h2/ledger.mv.db.gz"))) {
            whole = file.readAllBytes();
        }
        byte[] cut = Arrays.copyOf(whole, whole.length - 5_000);
        Path data = Files.write(folder.resolve("ledger.mv.db"), cut);

        assertThatThrownBy(() -> LedgerDatabases.inFolder(folder, "tester").open("a test"))
                .hasMessageContaining("Restore it from a whole backup");
        assertThat(data).hasBinaryContent(cut);
    }

    @Test
    @EnabledIf(ScratchPostgres.AVAILABLE)
    void format4OnPostgres() throws IOException {
        try (ScratchPostgres postgres = new ScratchPostgres()) {
            DataSource login = new DriverManagerDataSource(postgres.url(), postgres.name, ScratchPostgres.PASSWORD);
            new JdbcTemplate(login).execute(text("postgres/ledger.sql").replaceAll("(?m)^\\\\(un)?restrict .*", ""));
            LedgerDatabase database = LedgerDatabases.onPostgres(
                    postgres.url(), Map.of("PGPASSWORD", ScratchPostgres.PASSWORD), "tester", notice -> {}, why -> {});

            assertEveryAuditRowIsThere(database, "postgres");
            Migrations.flywayForPostgres(login).load().migrate(); // It validates the scripts that were applied first.
            assertARunGoesOn(database);
        }
    }

    /** Asks only for the release's own views and columns, so that later ones may be added. */
    private static void assertEveryAuditRowIsThere(LedgerDatabase database, String folder) throws IOException {
        for (String view : VIEWS) {
            List<Map<String, Object>> released = text(folder + "/audit_" + view + ".jsonl")
                    .lines()
                    .map(line -> JSON.readValue(line, new TypeReference<Map<String, Object>>() {}))
                    .toList();
            String columns = String.join(", ", released.get(0).keySet());

            assertThat(rows(database, "SELECT " + columns + " FROM audit_" + view))
                    .as(view)
                    .containsExactlyInAnyOrderElementsOf(released.stream()
                            .map(row -> row.values().stream()
                                    .map(ReleasedLedgerTest::comparable)
                                    .toList())
                            .toList());
        }
    }

    private static void assertARunGoesOn(LedgerDatabase database) {
        try (Ledger ledger = database.open("a test")) {
            long runId = ledger.runs().start("retry");
            Task task = ledger.tasks().current().orElseThrow();
            AttemptSetup run = new AttemptSetup(runId, ledger.tasks().adopt(task, runId), task, "messages", "a-model");
            assertThat(run.taskVersion()).isEqualTo(2);
            assertThat(ledger.reports().reopen(runId, LedgerContract.named("WEB-3")))
                    .as("the halted retry is resumed, not begun again")
                    .isZero();
            assertThat(ledger.reports().reopen(runId, ReportFilter.ALL.withStale(true)))
                    .isOne();

            List<DueReport> due = ledger.due().page(DueScope.DUE, 0);
            assertThat(due).extracting(DueReport::key).containsExactly("WEB-1", "WEB-3", "WEB-9", "WEB-10");
            ledger.attempts().record(tickets(run, due));
            OpenMessageBatch batch = ledger.messageBatches().open().get(0);
            List<DueReport> sent =
                    ledger.messageBatches().sent(batch, ledger.messageBatches().owed(batch));
            ledger.messageBatches().collect(batch, tickets(run, sent));
            assertThat(ledger.runs().finish(runId, RunOutcome.COMPLETED, null).resolved())
                    .isEqualTo(6);
        }
        List<String> notExported = database.audit()
                .read(it -> it.ticketsNotExported(Feed.UNNAMED, ReportFilter.ALL)
                        .filter(TicketEntry::replaces)
                        .map(TicketEntry::key)
                        .toList());
        assertThat(notExported).containsExactly("WEB-1", "WEB-2", "WEB-4");
        assertThat(rows(database, "SELECT report_key FROM audit_reports WHERE state <> 'resolved'"))
                .containsExactly(List.of("WEB-6"));
    }

    private static List<AttemptOutcome> tickets(AttemptSetup run, List<DueReport> reports) {
        return reports.stream()
                .map(report -> LedgerContract.outcome(run, report, LedgerContract.ok("new")))
                .toList();
    }

    private static List<List<Object>> rows(LedgerDatabase database, String query) {
        List<List<Object>> rows = new ArrayList<>();
        database.audit().query(query, Duration.ofMinutes(1), new RowConsumer() {
            @Override
            public void start(List<String> columns) {
                rows.clear();
            }

            @Override
            public void row(List<Object> values) {
                rows.add(values.stream().map(ReleasedLedgerTest::comparable).toList());
            }
        });
        return rows;
    }

    private static Object comparable(Object value) {
        if (value instanceof Number number) {
            return new BigDecimal(number.toString()).stripTrailingZeros();
        }
        return value instanceof OffsetDateTime time ? time.toInstant().toString() : value;
    }

    private static String text(String name) throws IOException {
        try (InputStream file = fixture(name)) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }

    private static InputStream fixture(String name) {
        return ReleasedLedgerTest.class.getResourceAsStream("/format-4/" + name);
    }
}
