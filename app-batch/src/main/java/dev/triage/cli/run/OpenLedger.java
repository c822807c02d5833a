package dev.triage.cli.run;

import dev.triage.app.job.JobRunner;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.db.Database;
import dev.triage.db.LockedDatabase;
import dev.triage.domain.Task;
import dev.triage.ports.out.Ledger;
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
        return database.exists() ? ledger().tasks().current().orElse(Task.BUILT_IN) : Task.BUILT_IN;
    }

    Ledger ledger() {
        if (ledger == null) {
            ledger = Wiring.ledger(locked());
        }
        return ledger;
    }

    JobRunner job() {
        return new JobRunner(locked().dataSource(), locked()::retryOnOutage, locked()::failure);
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
