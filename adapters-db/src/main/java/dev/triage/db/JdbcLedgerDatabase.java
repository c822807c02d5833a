package dev.triage.db;

import dev.triage.db.audit.JdbcAudit;
import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.SharedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.ledger.JdbcLedger;
import dev.triage.db.similar.JdbcIndexSource;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.ports.out.AuditReader;
import dev.triage.ports.out.IndexSource;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.SearchIndex;
import dev.triage.ports.out.WorkerRegistry;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.jdbc.core.JdbcTemplate;

/** The ledger, its audit and its copy, on any {@link Database}. */
record JdbcLedgerDatabase(Database database, String actor, InstantSource clock, SearchIndex searchIndex)
        implements LedgerDatabase {
    @Override
    public String name() {
        return database.name();
    }

    @Override
    public boolean exists() {
        return database.exists();
    }

    @Override
    public Ledger open(String holder) {
        return new JdbcLedger(database.lock(holder), actor, clock);
    }

    @Override
    public AuditReader audit() {
        return new JdbcAudit(database, clock);
    }

    @Override
    public IndexSource indexSource() {
        return new JdbcIndexSource(new JdbcIndexSource.ShortRead() {
            @Override
            public <T> T read(Function<JdbcTemplate, T> work) {
                return database.read(Database.Role.OWNER, connection -> work.apply(SqlValues.on(connection)));
            }
        });
    }

    @Override
    public Map<String, Long> copyTo(LedgerDatabase target, String holder) {
        Database into = ((JdbcLedgerDatabase) target).database;
        if (into.exists()) { // It may be this ledger by another name, whose lock would wait for our own reading.
            into.read(Database.Role.OWNER, connection -> {
                LedgerCopy.refuseIfUsed(connection, into.name());
                return true;
            });
        }
        return database.read(Database.Role.OWNER, from -> {
            database.dialect().streamRows(from);
            database.dialect().beginSnapshot(from);
            return into.create(holder, locked -> LedgerCopy.copy(from, locked, into.name()));
        });
    }

    @Override
    public Optional<String> whereDeletedRowsLinger() {
        return database.whereDeletedRowsLinger();
    }

    @Override
    public void close() {
        database.close();
    }

    @Override
    public WorkerAccess forWorkers() {
        if (!(database instanceof SharedDatabase shared)) {
            throw new InvalidInput(
                    "Workers need a ledger on PostgreSQL, and " + name() + " is not one.", Remedy.MOVE_TO_POSTGRES);
        }
        return new WorkerAccess() {
            @Override
            public boolean ready() {
                return shared.ready();
            }

            @Override
            public Ledger join() {
                return new JdbcLedger(shared.join(), actor, clock);
            }

            @Override
            public WorkerRegistry registry() {
                return shared.workerRegistry();
            }
        };
    }
}
