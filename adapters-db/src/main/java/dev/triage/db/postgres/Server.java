package dev.triage.db.postgres;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.InvalidInput;
import dev.triage.ports.LedgerFailure;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** Connects to the server, and words what goes wrong with it. */
final class Server extends AbstractDataSource {
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    /**
     * A commit must be on disk when it returns. The keep-alives free the locks of a machine that has vanished within a
     * minute, and not after two hours. Our queries are look-ups by index; while an import outruns the statistics, the
     * planner would scan whole tables for them instead.
     */
    private static final String SESSION = """
            SELECT CURRENT_SCHEMA, current_setting('server_version_num')::int / 10000, current_setting('server_encoding'),
                   CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', FALSE) END,
                   set_config('default_transaction_isolation', 'read committed', FALSE), set_config('jit', 'off', FALSE),
                   set_config('tcp_keepalives_idle', '30', FALSE), set_config('tcp_keepalives_interval', '10', FALSE),
                   set_config('tcp_keepalives_count', '3', FALSE), set_config('enable_seqscan', 'off', FALSE),
                   set_config('enable_hashjoin', 'off', FALSE), set_config('enable_mergejoin', 'off', FALSE)""";

    private static final int OLDEST_VERSION = 15;

    private final String url;
    private final Properties settings = new Properties();

    Server(PostgresUrl url, Map<String, String> env) {
        DRIVER_LOG.setLevel(Level.OFF);
        this.url = url.toString();
        settings.setProperty("ApplicationName", "triage");
        settings.setProperty("tcpKeepAlive", "true");
        settings.setProperty("socketTimeout", "1200");
        settings.setProperty("logServerErrorDetail", "false"); // It would quote the rows of a statement that failed.
        setFrom(env, "PGUSER", "user");
        setFrom(env, "PGPASSWORD", "password");
        setFrom(env, "TRIAGE_DB_PASSWORD", "password");
        settings.putAll(url.secrets());
    }

    String name() {
        return url;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = requireNonNull(new Driver().connect(url, settings));
        try (Statement statement = connection.createStatement();
                ResultSet session = statement.executeQuery(SESSION)) {
            session.next();
            refuseUnfit(session.getString(1), session.getInt(2), session.getString(3));
            return StorableText.on(connection);
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public Connection getConnection(String user, String password) {
        throw new UnsupportedOperationException("a ledger has one login");
    }

    LedgerFailure failure(Throwable failure) {
        List<SQLException> causes = Outages.causes(failure);
        Throwable cause =
                causes.isEmpty() ? NestedExceptionUtils.getMostSpecificCause(failure) : causes.get(causes.size() - 1);
        String state = cause instanceof SQLException e ? String.valueOf(e.getSQLState()) : "";
        String cure = state.startsWith("28") || state.equals("08004")
                ? "Check user= in the URL, and TRIAGE_DB_PASSWORD."
                : state.equals("3D000") ? "Create the database first." : "What was stored is safe.";
        return new LedgerFailure(
                "The ledger at " + url + " cannot be used: " + cause.getMessage() + "\n" + cure, failure);
    }

    private void refuseUnfit(@Nullable String schema, int version, String encoding) {
        if (version < OLDEST_VERSION) {
            throw new InvalidInput(
                    url + " is PostgreSQL " + version + ". A ledger needs " + OLDEST_VERSION + " or newer.");
        }
        if (!encoding.equals("UTF8")) {
            throw new InvalidInput(url + " has the encoding " + encoding + ". A ledger needs a database in UTF8.");
        }
        if (schema == null) {
            throw new InvalidInput(url + " names no schema that this login may use. Create it, or grant USAGE on it.");
        }
    }

    private void setFrom(Map<String, String> env, String variable, String setting) {
        // A secret that was written with `echo` ends in a line break.
        String value = env.getOrDefault(variable, "").replaceFirst("\\R$", "");
        if (!value.isEmpty()) {
            settings.setProperty(setting, value);
        }
    }
}
