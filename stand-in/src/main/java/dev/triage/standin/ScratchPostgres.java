package dev.triage.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;

/**
 * A new, empty database on the server that {@code TEST_POSTGRES_URL} names with a superuser. Its owner is an ordinary
 * login, which can create no role.
 */
public final class ScratchPostgres implements AutoCloseable {
    /** For JUnit's {@code @EnabledIf}. */
    public static final String AVAILABLE = "dev.triage.standin.ScratchPostgres#available";

    public static final String PASSWORD = "made-up-db-password";
    public static final String SUPERUSER_URL = System.getenv().getOrDefault("TEST_POSTGRES_URL", "");
    public static final String SUPERUSER_PASSWORD = System.getenv().getOrDefault("TEST_POSTGRES_PASSWORD", "");

    /** Of both the database and its owner. */
    public final String name = "triage_" + UUID.randomUUID().toString().substring(0, 8);

    public ScratchPostgres() {
        execute(SUPERUSER_URL, "CREATE ROLE " + name + " LOGIN PASSWORD '" + PASSWORD + "'");
        execute(SUPERUSER_URL, "CREATE DATABASE " + name + " OWNER " + name);
    }

    public static boolean available() {
        if (SUPERUSER_URL.isEmpty()) {
            System.err.println("Skipping tests that need PostgreSQL: TEST_POSTGRES_URL is not set (see .ci/postgres).");
        }
        return !SUPERUSER_URL.isEmpty();
    }

    public String url() {
        return superuserUrl().replaceFirst("\\?.*", "") + "?user=" + name;
    }

    public String superuserUrl() {
        return SUPERUSER_URL.replaceFirst("(//[^/]+/)[^?]*", "$1" + name);
    }

    /** Runs SQL in this database as the superuser. Gives the first column. */
    public List<String> sql(String sql) {
        return execute(superuserUrl(), sql);
    }

    /** Gives {@code pg_ctl} a command, such as {@code stop -m immediate}. */
    public static void server(String command) throws IOException, InterruptedException {
        Process ctl = new ProcessBuilder("sh", "-c", System.getenv("TEST_POSTGRES_CTL") + " " + command)
                .redirectErrorStream(true)
                .start();
        if (ctl.waitFor() != 0) {
            throw new IOException(new String(ctl.getInputStream().readAllBytes(), UTF_8));
        }
    }

    @Override
    public void close() {
        execute(SUPERUSER_URL, "DROP DATABASE " + name + " WITH (FORCE)");
        execute(SUPERUSER_URL, "DROP ROLE " + name);
    }

    private static List<String> execute(String url, String sql) {
        Properties login = new Properties();
        login.setProperty("password", SUPERUSER_PASSWORD);
        try (Connection connection = DriverManager.getConnection(url, login);
                Statement statement = connection.createStatement()) {
            List<String> values = new ArrayList<>();
            if (statement.execute(sql)) {
                for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }
}
