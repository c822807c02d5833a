package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import java.time.Instant;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** What the records of one file have shown so far. It is the evidence where a record has none of its own. */
final class FileContext {
    private final String file;
    private final Instant saved;

    /** Two records of a file are two reports, unless something settles that they are one. */
    private final BitSet taken = new BitSet();

    /** The reports whose key this file gives to another text. */
    private final BitSet displaced = new BitSet();

    /** The earlier files that have a record in common with this one, key and text alike. */
    private final Set<String> shared = new HashSet<>();

    /** The earlier files whose rows this one numbers differently. */
    private final Set<String> renumbered = new HashSet<>();

    FileContext(String file, Instant saved) {
        this.file = file;
        this.saved = saved;
    }

    FileContext copy() {
        FileContext copy = new FileContext(file, saved);
        copy.taken.or(taken);
        copy.displaced.or(displaced);
        copy.shared.addAll(shared);
        copy.renumbered.addAll(renumbered);
        return copy;
    }

    boolean holds(Report report) {
        return file.equals(report.origin().file()) && saved.equals(report.time().saved());
    }

    void take(KnownReport known) {
        taken.set(Math.toIntExact(known.id()));
    }

    boolean isFree(long id) {
        return !taken.get(Math.toIntExact(id));
    }

    void markDisplaced(KnownReport known) {
        displaced.set(Math.toIntExact(known.id()));
    }

    boolean isDisplaced(KnownReport known) {
        return displaced.get(Math.toIntExact(known.id()));
    }

    void markUnchanged(KnownReport known) {
        shared.add(known.origin().file());
    }

    void markRenumbered(String earlierFile) {
        renumbered.add(earlierFile);
    }

    boolean renumbers(KnownReport known) {
        return renumbered.contains(known.origin().file());
    }

    boolean sharesRecordsWith(KnownReport known) {
        return shared.contains(known.origin().file());
    }

    /** Whether this file is the one that last had the report, or a later export of the same list. */
    boolean continues(KnownReport known) {
        return file.equals(known.origin().file()) || sharesRecordsWith(known);
    }
}
