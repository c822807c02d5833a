package dev.triage.ports;

import dev.triage.domain.FailureKind;
import java.util.List;
import java.util.Set;

/** Reports that a user picks out. */
public sealed interface Choice {
    /** By key, or by id where a key belongs to several reports. */
    record Named(List<String> keys, List<Long> ids) implements Choice {}

    /** Those whose last failure is of one of these kinds. */
    record OfKind(Set<FailureKind> kinds) implements Choice {}

    /** Those whose ticket came from an earlier task. */
    record Stale() implements Choice {}

    /** So many, spread evenly, and the same ones in any ledger that holds the same keys. */
    record Sample(int size) implements Choice {}
}
