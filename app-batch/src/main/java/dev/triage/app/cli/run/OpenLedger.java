package dev.triage.app.cli.run;

import dev.triage.app.cli.Shell;
import dev.triage.app.cli.Wiring;
import dev.triage.app.job.BatchJob;
import dev.triage.db.Database;
import dev.triage.db.LockedDatabase;
import dev.triage.domain.Task;
import dev.triage.ports.Ledger;
import org.jspecify.annotations.Nullable;

/** A command's hold on the ledger. A new one is made only at first use, so a command that is refused leaves none behind. */
final class OpenLedger implements AutoCloseable {
    private final Shell shell;
    private final Database database;
    private final String command;
    private @Nullable LockedDatabase locked;
    private @Nullable Ledger ledger;

    OpenLedger(Shell shell, Database database, String command) {
        this.shell = shell;
        this.database = database;
        this.command = command;
    }

    Task task() {
        return database.exists() ? ledger().task().orElse(Task.BUILT_IN) : Task.BUILT_IN;
    }

    Ledger ledger() {
        if (ledger == null) {
            ledger = Wiring.ledger(locked());
        }
        return ledger;
    }

    BatchJob job() {
        return new BatchJob(locked().dataSource(), locked()::outlast, locked()::failure);
    }

    private LockedDatabase locked() {
        if (locked == null) {
            boolean isNew = !database.exists();
            locked = database.lock(command);
            if (isNew) {
                shell.say("Created a new ledger at " + database.name());
            }
        }
        return locked;
    }

    @Override
    public void close() {
        if (locked != null) {
            locked.close();
        }
    }
}
