package dev.triage.db.h2;

import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.SqlDialect;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.InvalidInput;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.h2.api.ErrorCode;

/** What is particular to reading from H2. */
record H2Dialect(Database.Work<Boolean> writerCheck) implements SqlDialect {
    private static final Set<Integer> BROKEN = Set.of(
            ErrorCode.CONNECTION_BROKEN_1,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.DATABASE_IS_CLOSED,
            ErrorCode.FILE_CORRUPTED_1,
            ErrorCode.IO_EXCEPTION_1,
            ErrorCode.IO_EXCEPTION_2);

    private static final Pattern SEQUENCE = Pattern.compile("NEXT VALUE FOR \"|NEXTVAL\\(");

    private static final Pattern REUSED_SUBQUERY =
            Pattern.compile("(?i)(?<!\\b(?:in|exists|from)\\s{0,40})\\(\\s*+(?:select|with)\\b");

    @Override
    public boolean hasWriter(Connection reader) throws SQLException {
        return writerCheck.on(reader);
    }

    /**
     * Unless it is lazy, H2 gathers all of a view before it looks at a row, and in memory if it is read-only. But when
     * lazy, it works a scalar or joined subquery out anew for each row, which is quadratic.
     */
    @Override
    public String prepareFor(String query, List<String> columns, Duration limit, Connection auditor)
            throws SQLException {
        try (Statement statement = auditor.createStatement()) {
            statement.execute("SET LAZY_QUERY_EXECUTION "
                    + !REUSED_SUBQUERY.matcher(query).find());
        }
        refuseSequences(query, auditor);
        return query;
    }

    /** H2's "repeatable read" sees each table as it was when the transaction first read that table. */
    @Override
    public void beginSnapshot(Connection reader) throws SQLException {
        reader.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
        reader.setAutoCommit(false);
    }

    @Override
    public void streamRows(Connection reader) {
        SqlValues.on(reader).execute("SET LAZY_QUERY_EXECUTION TRUE");
    }

    @Override
    public boolean broke(SQLException e) {
        return BROKEN.contains(e.getErrorCode());
    }

    /** H2 has no rights on sequences. Its plan spells each use of one the same way, however it was typed. */
    private static void refuseSequences(String query, Connection auditor) throws SQLException {
        if (query.toLowerCase(Locale.ROOT).contains("next")) {
            try (Statement statement = auditor.createStatement();
                    ResultSet plan = statement.executeQuery("EXPLAIN " + query)) {
                if (plan.next() && SEQUENCE.matcher(plan.getString(1)).find()) {
                    throw new InvalidInput("A query can only read: it cannot advance a sequence.");
                }
            }
        }
    }

    @Override
    public boolean ranOutOfMemory(SQLException e) {
        return e.getErrorCode() == ErrorCode.OUT_OF_MEMORY;
    }
}
