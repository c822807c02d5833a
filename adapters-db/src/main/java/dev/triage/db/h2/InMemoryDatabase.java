package dev.triage.db.h2;

import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.Migrations;
import java.lang.ref.Cleaner;
import java.util.Optional;
import java.util.UUID;
import org.h2.jdbcx.JdbcConnectionPool;
import org.springframework.jdbc.core.JdbcTemplate;

/** A private ledger in memory. H2 drops it with its last connection: when this is closed, or no longer referred to. */
public final class InMemoryDatabase extends H2SchemaDatabase {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Cleaner.Cleanable disposal;

    private InMemoryDatabase(JdbcConnectionPool pool) {
        super(pool, "PUBLIC");
        this.disposal = CLEANER.register(this, pool::dispose);
    }

    /** Runs the scripts directly: there is nothing to migrate from, and Flyway takes a second to start. */
    public static Database create() {
        JdbcConnectionPool pool = JdbcConnectionPool.create(
                "jdbc:h2:mem:" + UUID.randomUUID() + LedgerFolder.SETTINGS, LedgerFolder.OWNER, "");
        JdbcTemplate jdbc = new JdbcTemplate(pool);
        Migrations.scripts().forEach(jdbc::execute);
        jdbc.execute(RowLock.CREATE_TABLE);
        return new InMemoryDatabase(pool);
    }

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public Optional<String> whereDeletedRowsLinger() {
        return Optional.empty();
    }

    @Override
    public void close() {
        disposal.clean();
    }

    @Override
    boolean upToDate() {
        return true;
    }
}
