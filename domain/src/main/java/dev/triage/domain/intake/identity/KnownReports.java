package dev.triage.domain.intake.identity;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** The reports in a ledger, as the identity rules ask for them. */
public interface KnownReports {

    List<KnownReport> withKeys(Collection<String> keys);

    List<KnownReport> withIds(Collection<Long> ids);

    /** Every report, for an index. Stored texts are left out. */
    void forEach(Consumer<KnownReport> visitor);

    /** An id that no report has had. */
    long newId();
}
