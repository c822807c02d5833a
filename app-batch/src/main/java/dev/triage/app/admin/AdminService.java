package dev.triage.app.admin;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.When;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.PruneResult;
import dev.triage.ports.in.AdminUseCases;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies a ledger, forgets reports, and prunes texts. */
public record AdminService(LedgerDatabase database, Function<String, LedgerDatabase> ledgerAt, String holder)
        implements AdminUseCases {
    @Override
    public Copied copyTo(String location) {
        database.existing();
        LedgerDatabase target = ledgerAt.apply(location);
        if (database.name().equals(target.name())) {
            throw new InvalidInput(target.name() + " is the ledger itself. Copy to a new place.");
        }
        return new Copied(target.name(), database.copyTo(target, holder));
    }

    @Override
    public Forgotten forget(ReportFilter named, @Nullable String note) {
        named.requireOnlyNames();
        try (Ledger ledger = database.existing().open(holder)) {
            int forgotten = ledger.reports().forget(named, note);
            database.searchIndex().erase();
            return new Forgotten(forgotten, database.whereDeletedRowsLinger());
        }
    }

    @Override
    public PruneResult prune(When before, boolean dryRun) {
        try (Ledger ledger = database.existing().open(holder)) {
            PruneResult pruned = ledger.reports().prune(before.asOf(Instant.now()), dryRun);
            if (!dryRun) {
                database.searchIndex().erase();
            }
            return pruned.withWarning(database.whereDeletedRowsLinger().orElse(null));
        }
    }
}
