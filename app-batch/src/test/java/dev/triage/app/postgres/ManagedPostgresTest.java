package dev.triage.app.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.standin.ScratchPostgres;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** What a cloud's PostgreSQL is like: an admin who is no superuser, and TLS. */
@EnabledIf(ScratchPostgres.AVAILABLE)
class ManagedPostgresTest extends OnPostgres {
    private static final String PAGE_PASSWORD = "choose one";

    @Test
    void theManualsOwnCommandsWorkForAnAdminWhoIsNoSuperuser() throws IOException {
        String owner = postgres.name + "_owner";
        String auditor = postgres.name + "_auditor";
        List<String> scripts = Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/postgresql.md")))
                .results()
                .map(block -> block.group(1).replaceAll("\\btriage\\b", owner).replaceAll("\\bauditor\\b", auditor))
                .toList();
        assertThat(scripts).hasSize(2);
        postgres.sql("ALTER ROLE " + postgres.name + " CREATEROLE CREATEDB");
        String database = postgres.url().replaceFirst("\\?.*", "") + "_owner";
        try {
            asAdmin(postgres.url(), scripts.get(0));
            logIn(database + "?user=" + owner, PAGE_PASSWORD);
            work.triage("run", work.reports("a")).exits(0);
            asAdmin(database, scripts.get(1));

            logIn(database + "?user=" + auditor, "choose another");
            assertThat(work.triage("sql", "--format", "jsonl").exits(0).jsonLines().stream()
                            .map(row -> row.get("view").asString())
                            .distinct())
                    .contains("audit_reports", "audit_exports")
                    .allSatisfy(view -> work.count("SELECT COUNT(*) FROM " + view));
            work.triage("forget", "a").exits(3);
        } finally {
            postgres.sql("DROP DATABASE IF EXISTS " + owner + " WITH (FORCE)");
            postgres.sql("DROP ROLE IF EXISTS " + auditor + ", " + owner);
        }
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "TEST_POSTGRES_CTL", matches = ".+")
    void verifyFullTrustsWhatJavaTrustsAndChannelBindingIsUnderstood() throws Exception {
        Path certificate = work.write(
                "server.crt", postgres.sql("SELECT pg_read_file('server.crt')").get(0));
        String url = postgres.url().replace("jdbc:", "") + "&sslmode=verify-full&channel_binding=require";
        String reports = work.reports("a");
        setTls("on");
        try {
            assertThat(work.triage("import", reports, "--db", url).exits(3).err())
                    .contains("sslrootcert=");
            work.triage("import", reports, "--db", url + "&sslrootcert=" + certificate)
                    .exits(0);

            work.env.put(
                    "JAVA_TOOL_OPTIONS",
                    "-Djavax.net.ssl.trustStorePassword=made-up -Djavax.net.ssl.trustStore="
                            + trustStoreWith(certificate));
            work.start("status", "--db", url).await().exits(0);
            assertThat(work.start(
                                    "status",
                                    "--db",
                                    postgres.url().replace("127.0.0.1", "localhost") + "&sslrootcert=system")
                            .await()
                            .exits(3)
                            .err())
                    .contains("hostname localhost could not be verified");
        } finally {
            setTls("off");
        }
        assertThat(work.triage("status", "--db", postgres.url() + "&channel_binding=require")
                        .exits(3)
                        .err())
                .containsIgnoringCase("channel binding");
    }

    /** {@code CREATE DATABASE} must be sent by itself. */
    private void asAdmin(String url, String script) {
        JdbcTemplate admin =
                new JdbcTemplate(new DriverManagerDataSource(url, postgres.name, ScratchPostgres.PASSWORD));
        Stream.of(script.split(";\n(?=CREATE)")).forEach(admin::execute);
    }

    private void setTls(String value) throws Exception {
        postgres.sql("ALTER SYSTEM SET ssl = " + value);
        postgres.sql("SELECT pg_reload_conf()");
        waitUntil(() -> postgres.sql("SHOW ssl").contains(value));
    }

    private Path trustStoreWith(Path certificate) throws Exception {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        Path file = work.folder.resolve("trust.p12");
        try (InputStream in = Files.newInputStream(certificate);
                OutputStream out = Files.newOutputStream(file)) {
            store.setCertificateEntry(
                    "server", CertificateFactory.getInstance("X.509").generateCertificate(in));
            store.store(out, "made-up".toCharArray());
        }
        return file;
    }
}
