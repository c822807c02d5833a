package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.intake.UnmaskedText;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the known reports that may be a record's although their key is another. It is built when a run first needs it,
 * which costs less than an index in the ledger, where each import would pay for it.
 */
final class LikenessIndex {

    /** A value that more reports share, such as a bot's title, tells nothing. */
    private static final int MOST_ALIKE = 8;

    private static final int ID_BITS = 28;
    private static final long ID_MASK = (1L << ID_BITS) - 1;

    /** A hash table of a value's upper bits with a report's id, eight bytes each: a ledger may hold millions. */
    private long[] slots = new long[64];

    private int used;
    private final Map<String, Set<Long>> keyedByLegacyRules = new HashMap<>();

    void add(KnownReport known) {
        boolean madeUp = ReportKeys.isMadeUp(known.key());
        for (KnownRevision revision : known.revisions()) {
            TextFingerprint text = revision.fingerprint();
            put(whole(text.title(), text.body()), known.id());
            put(whole(text.part(UnmaskedText.TITLE), text.part(UnmaskedText.DESCRIPTION)), known.id());
            if (madeUp || known.forgotten()) {
                parts(text).forEach(part -> put(part, known.id()));
            }
        }
        put(known.facts().secondId(), known.id());
        put(seconds(known.facts()), known.id());
        boolean wholeFile = known.origin().wholeFile();
        if (wholeFile && known.forgotten()) {
            put(known.origin().file(), known.id());
        }
        if (known.isLegacy() && (madeUp || wholeFile)) {
            keyedByLegacyRules
                    .computeIfAbsent(known.origin().file(), file -> new TreeSet<>())
                    .add(known.id());
        }
    }

    Set<Long> alike(Report report) {
        TextFingerprint text = report.fingerprint();
        String secondId = report.facts().secondId();
        Set<Long> ids = new TreeSet<>();
        LongStream.concat(
                        parts(text),
                        LongStream.of(
                                whole(text.title(), text.body()),
                                whole(text.part(UnmaskedText.TITLE), text.part(UnmaskedText.DESCRIPTION)),
                                seconds(report.facts()),
                                hash(report.key()),
                                hash(report.origin().file()),
                                secondId == null ? 0 : hash(secondId)))
                .filter(value -> value != 0)
                .forEach(value -> find(upperBits(value), ids));
        return ids;
    }

    /** The reports of a file that got their key from a hash or from its name, and that may now be read another way. */
    Set<Long> keyedByLegacyRules(String file) {
        return keyedByLegacyRules.getOrDefault(file, Set.of());
    }

    private void put(@Nullable String value, long id) {
        if (value != null) {
            put(hash(value), id);
        }
    }

    private void put(long value, long id) {
        if (value == 0) {
            return;
        }
        insert(upperBits(value) | id);
        if (used > slots.length / 4 * 3) {
            long[] old = slots;
            slots = new long[old.length * 2];
            used = 0;
            LongStream.of(old).filter(entry -> entry != 0).forEach(this::insert);
        }
    }

    private void insert(long entry) {
        int alike = 0;
        int slot = firstSlot(entry);
        for (; slots[slot] != 0; slot = (slot + 1) % slots.length) {
            if (slots[slot] == entry || ((slots[slot] ^ entry) >>> ID_BITS == 0 && ++alike == MOST_ALIKE)) {
                return;
            }
        }
        slots[slot] = entry;
        used++;
    }

    private void find(long upperBits, Set<Long> ids) {
        for (int slot = firstSlot(upperBits); slots[slot] != 0; slot = (slot + 1) % slots.length) {
            if ((slots[slot] & ~ID_MASK) == upperBits) {
                ids.add(slots[slot] & ID_MASK);
            }
        }
    }

    private int firstSlot(long entry) {
        return (int) ((entry >>> ID_BITS) % slots.length);
    }

    /** The multiplier spreads values that lie close together, as times do. */
    private static long upperBits(long value) {
        return (value * 0x9e3779b97f4a7c15L) & ~ID_MASK;
    }

    private static LongStream parts(TextFingerprint text) {
        return LongStream.of(
                text.title(), text.body(), text.part(UnmaskedText.TITLE), text.part(UnmaskedText.DESCRIPTION));
    }

    private static long whole(long title, long body) {
        return 31 * title + body;
    }

    private static long seconds(TrackerFacts facts) {
        Instant created = facts.createdAt();
        return created == null ? 0 : created.getEpochSecond();
    }

    private static long hash(String id) {
        return id.chars().asLongStream().reduce(1, (soFar, next) -> 1_000_003 * soFar + next);
    }
}
