package dev.triage.app.run;

import dev.triage.domain.Task;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A use case's hold on the ledger. A new one is made only at first use, so a run that is refused leaves none behind. */
final class LazyLedger implements AutoCloseable {
    private final LedgerDatabase database;
    private final String holder;
    private final Consumer<String> notes;
    private @Nullable Ledger ledger;

    LazyLedger(LedgerDatabase database, String holder, Consumer<String> notes) {
        this.database = database;
        this.holder = holder;
        this.notes = notes;
    }

    /** The task in force, or else the built-in one. */
    Task task() {
        return database.exists() ? get().tasks().current().orElse(Task.BUILT_IN) : Task.BUILT_IN;
    }

    Ledger get() {
        if (ledger == null) {
            boolean isNew = !database.exists();
            ledger = database.open(holder);
            if (isNew) {
                notes.accept("Created a new ledger at " + database.name());
            }
        }
        return ledger;
    }

    @Override
    public void close() {
        if (ledger != null) {
            ledger.close();
        }
    }
}
