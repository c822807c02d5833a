package dev.triage.db.postgres;

import dev.triage.domain.InvalidInput;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Takes the login's rights away from a user's query, in a transaction that is never committed.
 *
 * <p>The query becomes a temporary view, which can only select. A {@code SECURITY DEFINER} function reads that view as
 * {@code pg_database_owner}, a built-in role that may read the audit views and no other table or file. Unlike {@code SET
 * ROLE}, nothing inside such a function can undo that, and the owner of a database can use it without creating a role.
 */
record QuerySandbox(Statement statement) {
    /**
     * Any role may take an advisory lock, and a login that does not own the database keeps its own rights. So we also look
     * at what the server has parsed: all functions with effects are volatile, and so are those that run a string as SQL.
     */
    private static final String FORBIDDEN = """
            WITH used AS (
                SELECT part[1] = 'relid' AS is_table, part[2]::oid AS id
                FROM pg_rewrite, regexp_matches(ev_action::text, ':(funcid|opfuncid|relid) (\\d+)', 'g') part
                WHERE ev_class = 'pg_temp.typed_query'::regclass)
            SELECT 'function ' || proname FROM used JOIN pg_proc p ON p.oid = id AND NOT is_table
            WHERE provolatile = 'v' AND proname NOT IN ('random', 'clock_timestamp', 'gen_random_uuid')
            UNION ALL
            SELECT 'table ' || relname FROM used JOIN pg_class c ON c.oid = id AND is_table
            WHERE relkind = 'r' AND relnamespace <> 'pg_catalog'::regnamespace""";

    /** Returns the query to run instead. A set-returning function in a select list gives its rows one by one. */
    String of(String query, List<String> columns, Duration limit) throws SQLException {
        List<String> aliases =
                IntStream.range(0, columns.size()).mapToObj(i -> "c" + i).toList();
        statement.execute("RESET enable_seqscan; RESET enable_hashjoin; RESET enable_mergejoin");
        statement.execute("SET LOCAL statement_timeout = " + limit.toMillis());
        statement.execute("SELECT set_config('search_path', quote_ident(CURRENT_SCHEMA), TRUE)");
        try (PreparedStatement view = statement
                .getConnection()
                .prepareStatement("CREATE TEMP VIEW typed_query (" + String.join(", ", aliases) + ") AS " + query)) {
            view.execute();
        } catch (SQLException e) {
            if ("42601".equals(e.getSQLState())) { // It has parsed once already, but not as a query.
                throw new InvalidInput("A query can only read: give a SELECT.", e);
            }
            throw e;
        }
        refuseWhatIsForbidden();
        statement.execute("""
                CREATE FUNCTION pg_temp.typed_rows() RETURNS SETOF pg_temp.typed_query
                LANGUAGE sql STABLE SECURITY DEFINER AS 'SELECT * FROM pg_temp.typed_query';
                DO $$ BEGIN
                    IF pg_has_role('pg_database_owner', 'MEMBER') THEN
                        ALTER VIEW pg_temp.typed_query OWNER TO pg_database_owner;
                        ALTER FUNCTION pg_temp.typed_rows OWNER TO pg_database_owner;
                    END IF;
                END $$;
                SET TRANSACTION READ ONLY""");
        return IntStream.range(0, columns.size())
                .mapToObj(
                        i -> "(r)." + aliases.get(i) + " AS \"" + columns.get(i).replace("\"", "\"\"") + "\"")
                .collect(Collectors.joining(", ", "SELECT ", " FROM (SELECT pg_temp.typed_rows() AS r) typed"));
    }

    private void refuseWhatIsForbidden() throws SQLException {
        try (ResultSet forbidden = statement.executeQuery(FORBIDDEN)) {
            if (forbidden.next()) {
                throw new SQLException("permission denied for " + forbidden.getString(1), "42501");
            }
        }
    }
}
