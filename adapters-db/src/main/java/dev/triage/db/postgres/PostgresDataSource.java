package dev.triage.db.postgres;

import static java.util.Objects.requireNonNull;

import dev.triage.db.jdbc.HostDataSource;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.LedgerException;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SimpleDriverDataSource;

/** Gives connections whose sessions are set up for the ledger, and words what goes wrong with them. */
public final class PostgresDataSource extends AbstractDataSource {
    /**
     * The keep-alives free the locks of a machine that has vanished within a minute, and not after two hours. Our queries
     * are look-ups by index; while an import outruns the statistics, the planner would scan whole tables for them instead.
     */
    private static final Map<String, String> SETTINGS = Map.of(
            "default_transaction_isolation", "read committed",
            "jit", "off",
            "tcp_keepalives_idle", "30",
            "tcp_keepalives_interval", "10",
            "tcp_keepalives_count", "3",
            "enable_seqscan", "off",
            "enable_hashjoin", "off",
            "enable_mergejoin", "off");

    /** What the ledger, its lock or Flyway may change in a session besides {@link #SETTINGS}. */
    private static final List<String> ALSO_CHANGED =
            List.of("search_path", "synchronous_commit", "application_name", "idle_session_timeout", "role");

    /** A commit must be on disk when it returns. */
    private static final String SET_UP = """
            SELECT CURRENT_SCHEMA, current_setting('server_version_num')::int / 10000, current_setting('server_encoding'),
                   current_setting('transaction_read_only')::boolean,
                   CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', FALSE) END"""
            + SETTINGS.entrySet().stream()
                    .map(setting -> ", set_config('" + setting.getKey() + "', '" + setting.getValue() + "', FALSE)")
                    .collect(Collectors.joining());

    private static final int OLDEST_VERSION = 15;

    private final String name;
    private final DataSource source;

    private final String searchPath;
    private volatile boolean poolerChecked;

    private PostgresDataSource(String name, DataSource source, String searchPath) {
        this.name = name;
        this.source = source;
        this.searchPath = searchPath;
    }

    public static PostgresDataSource at(PostgresUrl url, Map<String, String> env) {
        return new PostgresDataSource(
                url.toString(),
                new SimpleDriverDataSource(new Driver(), url.forDriver(), DriverSettings.of(url, env)),
                url.option("currentSchema"));
    }

    public static PostgresDataSource onHost(DataSource host, String schema) {
        String[] names =
                Stream.concat(SETTINGS.keySet().stream(), ALSO_CHANGED.stream()).toArray(String[]::new);
        DataSource borrowed = new HostDataSource(host, connection -> {
            JdbcTemplate jdbc = SqlValues.on(connection);
            String[] values = requireNonNull(jdbc.queryForObject(
                    "SELECT ARRAY(SELECT current_setting(name, TRUE) FROM unnest(?) name)",
                    (row, number) -> SqlValues.strings(row.getArray(1)),
                    (Object) names));

            return () -> jdbc.queryForList("""
                    SELECT set_config(name, value, FALSE) FROM unnest(?, ?) AS saved (name, value)
                    WHERE current_setting(name, TRUE) <> value""", names, values);
        });
        return new PostgresDataSource("schema " + schema, borrowed, '"' + schema + '"');
    }

    String name() {
        return name;
    }

    boolean belongsToHost() {
        return source instanceof HostDataSource;
    }

    /**
     * Turns a read-only server down as if it were away. After a failover the address may lead to the old primary for a
     * while, and a session that stayed there would never reach the new one.
     */
    DataSource forWriting() {
        return new DelegatingDataSource(this) {
            @Override
            public Connection getConnection() throws SQLException {
                return connect(true);
            }
        };
    }

    @Override
    public Connection getConnection() throws SQLException {
        return connect(false);
    }

    private Connection connect(boolean toWrite) throws SQLException {
        Connection connection = source.getConnection();
        try (Statement statement = connection.createStatement()) {
            refuseSharedSessions(connection);
            if (!searchPath.isEmpty()) {
                SqlValues.on(connection).queryForList("SELECT set_config('search_path', ?, FALSE)", searchPath);
            }
            ResultSet session = statement.executeQuery(SET_UP);
            session.next();
            refuseUnfit(session.getString(1), session.getInt(2), session.getString(3));
            if (toWrite && session.getBoolean(4)) {
                throw new SQLException("The server is read-only.", OutageRetry.READ_ONLY);
            }
            return TextSanitizingProxy.on(connection);
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public Connection getConnection(String user, String password) {
        throw new UnsupportedOperationException("a ledger has one login");
    }

    LedgerException failure(Throwable failure) {
        List<SQLException> causes = OutageRetry.causes(failure);
        Throwable cause =
                causes.isEmpty() ? NestedExceptionUtils.getMostSpecificCause(failure) : causes.get(causes.size() - 1);
        String state = cause instanceof SQLException e ? String.valueOf(e.getSQLState()) : "";
        String advice = "What was stored is safe.";
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof GeneralSecurityException) {
            advice = "Name the file of your provider's root certificates in the URL, as sslrootcert=FILE.";
        } else if (state.startsWith("28") || state.equals("08004")) {
            advice = "Check user= in the URL, and TRIAGE_DB_PASSWORD.";
        } else if (state.equals("3D000")) {
            advice = "Create the database first.";
        }
        return new LedgerException(
                "The ledger at " + name + " cannot be used: " + cause.getMessage() + "\n" + advice, failure);
    }

    private void refuseUnfit(@Nullable String schema, int version, String encoding) {
        if (version < OLDEST_VERSION) {
            throw new InvalidInput(
                    name + " is PostgreSQL " + version + ". A ledger needs " + OLDEST_VERSION + " or newer.");
        }
        if (!encoding.equals("UTF8")) {
            throw new InvalidInput(name + " has the encoding " + encoding + ". A ledger needs a database in UTF8.");
        }
        if (schema == null) {
            throw new InvalidInput(name + " names no schema that this login may use. Create it, or grant USAGE on it.");
        }
    }

    private void refuseSharedSessions(Connection connection) throws SQLException {
        if (!poolerChecked && PoolerCheck.sharesSessions(connection, source)) {
            throw new InvalidInput(
                    name + " goes through a pooler in transaction mode, where the ledger's lock would not"
                            + " hold. Use the direct address (on Neon, the one without -pooler), or a pooler in session mode.");
        }
        poolerChecked = true;
    }
}
