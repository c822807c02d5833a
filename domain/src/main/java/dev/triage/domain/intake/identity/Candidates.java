package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.intake.UnmaskedText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The known reports that one chunk of records may be, as the chunk has left them so far. */
final class Candidates {

    /** Where more reports share a key, a record is compared only with those that have more in common with it. */
    private static final int CROWD = 16;

    private static final Object FORGOTTEN = new Object();

    private final KnownReports ledger;
    private final Map<Long, KnownReport> byId = new HashMap<>();
    private final Map<String, List<Long>> byKey = new HashMap<>();
    private final Map<List<Object>, List<Long>> byKeyAndMore = new HashMap<>();

    Candidates(KnownReports ledger, List<Report> reports) {
        this.ledger = ledger;
        Set<String> keys = new LinkedHashSet<>();
        reports.forEach(report -> keys.add(report.key()));
        ledger.withKeys(keys).forEach(this::put);
        Set<String> aliases = new LinkedHashSet<>();
        reports.stream()
                .filter(report -> !byKey.containsKey(report.key()))
                .forEach(report -> aliases.addAll(ReportKeys.aliases(report.key(), report.facts())));
        aliases.removeAll(keys);
        ledger.withKeys(aliases).forEach(this::put);
    }

    void put(KnownReport known) {
        KnownReport before = byId.put(known.id(), known);
        List<Long> namesakes = byKey.computeIfAbsent(known.key(), key -> new ArrayList<>(1));
        boolean joins = before == null || !before.key().equals(known.key());
        if (joins) {
            namesakes.add(known.id());
        }
        if (joins && namesakes.size() == CROWD + 1) {
            namesakes.forEach(id -> sort(get(id)));
        } else if (namesakes.size() > CROWD) {
            sort(known);
        }
    }

    KnownReport get(long id) {
        return Objects.requireNonNull(byId.get(id));
    }

    Collection<KnownReport> all() {
        return byId.values();
    }

    /** Fetches those that are not here yet. */
    void load(Set<Long> ids) {
        ledger.withIds(ids.stream().filter(id -> !byId.containsKey(id)).toList())
                .forEach(this::put);
    }

    Stream<KnownReport> withIds(Collection<Long> ids) {
        return ids.stream().map(byId::get).filter(Objects::nonNull);
    }

    Stream<KnownReport> withKey(String key) {
        return withIds(byKey.getOrDefault(key, List.of()))
                .filter(known -> known.key().equals(key));
    }

    List<KnownReport> withKeyOf(Report report) {
        List<Long> ids = byKey.getOrDefault(report.key(), List.of());
        if (ids.size() > CROWD) {
            ids = Stream.of(
                            traits(report.url(), report.source(), report.facts(), report.origin()),
                            traits(report.fingerprint()),
                            Stream.of(FORGOTTEN))
                    .<Object>flatMap(Function.identity())
                    .flatMap(trait -> byKeyAndMore.getOrDefault(List.of(report.key(), trait), List.of()).stream())
                    .distinct()
                    .sorted()
                    .toList();
        }
        return withIds(ids).filter(known -> known.key().equals(report.key())).toList();
    }

    private void sort(KnownReport known) {
        Stream.concat(
                        traits(known.url(), known.source(), known.facts(), known.origin()),
                        known.revisions().stream().flatMap(revision -> traits(revision.fingerprint())))
                .forEach(trait -> add(List.of(known.key(), trait), known.id()));
        if (known.forgotten()) {
            add(List.of(known.key(), FORGOTTEN), known.id());
        }
    }

    private void add(List<Object> keyAndMore, long id) {
        List<Long> ids = byKeyAndMore.computeIfAbsent(keyAndMore, same -> new ArrayList<>(1));
        if (ids.size() < CROWD && !ids.contains(id)) {
            ids.add(id);
        }
    }

    private static Stream<Object> traits(
            @Nullable String url, @Nullable String source, TrackerFacts facts, Report.Origin origin) {
        return Stream.<Object>of(
                        url == null ? null : Evidence.plain(url),
                        source == null ? null : source.toLowerCase(Locale.ROOT),
                        facts.createdAt(),
                        facts.secondId(),
                        origin)
                .filter(Objects::nonNull);
    }

    private static Stream<Object> traits(TextFingerprint text) {
        return Stream.of(
                text.title(),
                text.body(),
                List.of(text.title(), text.body(), text.details()),
                List.of(text.title(), text.body()),
                text.part(UnmaskedText.DESCRIPTION));
    }
}
