package dev.triage.app.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.db.LedgerDatabases;
import dev.triage.ports.audit.RowConsumer;
import dev.triage.ports.out.AuditReader;
import dev.triage.standin.ScratchPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf(ScratchPostgres.AVAILABLE)
class PostgresSqlTest extends OnPostgres {
    private static final List<String> FORBIDDEN = List.of(
            "DELETE FROM report RETURNING id",
            "WITH gone AS (DELETE FROM report RETURNING id) SELECT * FROM gone",
            "SELECT 1; DELETE FROM report",
            "SELECT 1 AS one INTO mine",
            "EXPLAIN ANALYZE DELETE FROM report",
            "COPY report TO STDOUT",
            "SELECT * FROM report",
            "SELECT * FROM audit_tasks FOR UPDATE",
            "SELECT * FROM pg_authid",
            "SELECT * FROM pg_hba_file_rules",
            "SELECT table_to_xml('pg_authid', TRUE, TRUE, '')",
            "SELECT pg_read_file('PG_VERSION')",
            "SELECT lo_export(lo_create(0), 'exported')",
            "SELECT nextval('batch_job_instance_seq')",
            "SELECT pg_terminate_backend(pg_backend_pid())",
            "SELECT pg_advisory_lock(1)",
            "SELECT set_config('role', 'none', TRUE), query_to_xml('SELECT 1', TRUE, TRUE, '')");

    @ParameterizedTest
    @ValueSource(strings = {"superuser", "owner of the database", "owner of the schema"})
    void whoeverLogsInAQueryCanOnlyReadTheViews(String login) {
        if (login.equals("superuser")) {
            logIn(postgres.superuserUrl(), ScratchPostgres.SUPERUSER_PASSWORD);
        } else if (login.equals("owner of the schema")) {
            postgres.sql("ALTER DATABASE " + postgres.name + " OWNER TO CURRENT_USER");
            postgres.sql("CREATE SCHEMA AUTHORIZATION " + postgres.name);
        }
        work.triage("import", work.reports("a", "b")).exits(0);
        assertThat(FORBIDDEN)
                .allSatisfy(query ->
                        assertThat(work.triage("sql", query).exits(2).out()).isEmpty());
        assertThat(work.sql("SELECT report_key, ';' AS mark FROM audit_reports ORDER BY 1 DESC -- all"))
                .containsExactly("b ;", "a ;");
        assertThat(work.triage("sql").exits(0).out()).contains("audit_reports", "report_key");
    }

    @Test
    void aSuperusersRightsDoNotComeBackThroughAFunctionThatHidesWhatItDoes() {
        logIn(postgres.superuserUrl(), ScratchPostgres.SUPERUSER_PASSWORD);
        work.triage("import", work.reports("a")).exits(0);
        postgres.sql("""
                CREATE FUNCTION run_this(query TEXT) RETURNS TEXT STABLE LANGUAGE plpgsql
                AS 'DECLARE result TEXT; BEGIN EXECUTE query INTO result; RETURN result; END'""");
        assertThat(work.sql("SELECT run_this('SELECT CURRENT_USER')")).containsExactly("pg_database_owner");
        assertThat(work.triage("sql", "SELECT run_this($$SELECT set_config('role', 'none', TRUE)$$)")
                        .exits(2)
                        .err())
                .contains("within security-definer function");
        assertThat(work.triage("sql", "SELECT run_this($$SELECT pg_read_file('PG_VERSION')$$)")
                        .exits(2)
                        .err())
                .contains("permission denied");
    }

    @Test
    void everyQueryOfTheManualFindsRowsWithOnlyTheAuditorsGrants() throws IOException {
        postgres.sql("CREATE SCHEMA triage AUTHORIZATION " + postgres.name);
        logIn(postgres.url() + "&currentSchema=triage", ScratchPostgres.PASSWORD);
        work.triage("run", work.reports("a:ok", "b:blank,ok", "c:refusal"), "--source", "shop")
                .exits(1);
        work.write("edit.jsonl", "{\"id\":\"a\",\"title\":\"Report a\",\"body\":\"Worse. [[ref:a2]]\"}");
        work.triage("run", "edit.jsonl", "--source", "shop").exits(0);
        work.triage("retry", "c").exits(1);
        String auditor = postgres.name + "_auditor";
        postgres.sql("SET search_path = triage;"
                + queriesIn("postgresql.md").stream()
                        .filter(sql -> sql.contains("ROLE auditor"))
                        .findAny()
                        .orElseThrow()
                        .replace("auditor", auditor));
        try {
            postgres.sql("ALTER ROLE " + auditor + " PASSWORD 'made-up'");
            logIn(postgres.url() + "_auditor&currentSchema=triage", "made-up");
            assertThat(queriesIn("audit.md"))
                    .hasSizeGreaterThanOrEqualTo(12)
                    .allSatisfy(query -> assertThat(work.pipe(query, "sql", "-", "--format", "jsonl")
                                    .exits(0)
                                    .jsonLines())
                            .as(query)
                            .isNotEmpty());
        } finally {
            postgres.sql("DROP OWNED BY " + auditor + "; DROP ROLE " + auditor);
        }
    }

    private static List<String> queriesIn(String page) throws IOException {
        return Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void rowsComeWhileTheQueryRunsAndTheTimeLimitEndsIt() {
        work.triage("import", work.reports("a")).exits(0);
        String endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n";
        AtomicLong seen = new AtomicLong();
        AuditReader audit = LedgerDatabases.onPostgres(postgres.url(), work.env, "tester", note -> {}, why -> {})
                .audit();
        assertThatThrownBy(() -> audit.query(endless, Duration.ofSeconds(1), new RowConsumer() {
                    @Override
                    public void start(List<String> columns) {}

                    @Override
                    public void row(List<Object> values) {
                        seen.incrementAndGet();
                    }
                }))
                .hasMessageContaining("stopped after 1s");
        assertThat(seen).hasPositiveValue();
        assertThat(work.triage("sql", "SELECT COUNT(*), COUNT(*) FROM audit_reports", "--format", "csv")
                        .exits(0)
                        .out())
                .contains("1,1");
    }
}
