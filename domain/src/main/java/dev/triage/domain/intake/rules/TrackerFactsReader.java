package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TrackerFacts;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a report's status, creation time and confidentiality among its record's fields. For one thread at a time. */
final class TrackerFactsReader {

    private record RankedFact(FactField field, int rank) {}

    private static final int REMEMBERED = 10_000;
    private static final int LONGEST_VALUE = 100;

    /** A longer "Resolution" is a column of prose, and no tracker's word. */
    private static final int LONGEST_RESOLUTION = 30;

    private final Map<String, RankedFact> byPlainName = new HashMap<>();
    private final Map<String, Optional<RankedFact>> remembered = new HashMap<>();

    TrackerFactsReader() {
        for (FactField field : FactField.values()) {
            field.names()
                    .forEach(name ->
                            byPlainName.put(RecordField.plainName(name), new RankedFact(field, byPlainName.size())));
        }
    }

    /** What the source says outright comes before what its fields suggest. */
    TrackerFacts read(SourceRecord record, @Nullable String secondId) {
        Map<FactField, String> values = bestValues(record);
        String status = values.getOrDefault(FactField.STATUS, "");
        String created = values.get(FactField.CREATED);
        return record.facts()
                .orElse(new TrackerFacts(
                        status.isEmpty() ? null : status,
                        closed(values),
                        confidential(values),
                        created == null ? null : TimestampParser.parse(created).orElse(null),
                        secondId));
    }

    private static @Nullable Boolean closed(Map<FactField, String> values) {
        Boolean open = StatusWords.isYes(values.getOrDefault(FactField.OPEN, ""));
        Optional<Boolean> said = Stream.of(
                        StatusWords.isYes(values.getOrDefault(FactField.CLOSED, "")),
                        open == null ? null : Boolean.valueOf(!open),
                        StatusWords.isClosed(values.getOrDefault(FactField.STATUS_CATEGORY, "")),
                        StatusWords.isClosed(values.getOrDefault(FactField.STATUS, "")))
                .filter(Objects::nonNull)
                .findFirst();
        if (said.isPresent()) {
            return said.get();
        }
        String resolution = values.getOrDefault(FactField.RESOLUTION, "");
        if ((resolution.length() <= LONGEST_RESOLUTION && StatusWords.isSet(resolution))
                || StatusWords.isSet(values.getOrDefault(FactField.CLOSED_AT, ""))) {
            return true;
        }
        boolean couldSay = Stream.of(FactField.STATUS, FactField.RESOLUTION, FactField.CLOSED_AT)
                .anyMatch(values::containsKey);
        return couldSay ? Boolean.FALSE : null;
    }

    private static @Nullable Boolean confidential(Map<FactField, String> values) {
        if (!values.containsKey(FactField.CONFIDENTIAL) && !values.containsKey(FactField.RESTRICTION)) {
            return null;
        }
        return Boolean.TRUE.equals(StatusWords.isYes(values.getOrDefault(FactField.CONFIDENTIAL, "")))
                || StatusWords.isSet(values.getOrDefault(FactField.RESTRICTION, ""));
    }

    /** The value under each fact's best name that has one. A fact whose fields are all empty is empty. */
    private Map<FactField, String> bestValues(SourceRecord record) {
        if (remembered.size() > REMEMBERED) {
            remembered.clear();
        }
        Map<FactField, String> values = new EnumMap<>(FactField.class);
        Map<FactField, Integer> ranks = new EnumMap<>(FactField.class);
        for (RecordField field : record.fields()) {
            RankedFact fact = field.name().length() > LONGEST_VALUE ? null : meaningOf(field.name());
            if (fact != null && field.value().length() <= LONGEST_VALUE) {
                String value = TextNormalizer.normalize(field.value());
                int rank = value.isEmpty() ? Integer.MAX_VALUE : fact.rank();
                Integer best = ranks.get(fact.field());
                if (best == null || rank < best) {
                    ranks.put(fact.field(), rank);
                    values.put(fact.field(), value);
                }
            }
        }
        return values;
    }

    private @Nullable RankedFact meaningOf(String name) {
        return remembered
                .computeIfAbsent(name, same -> Optional.ofNullable(byPlainName.get(RecordField.plainName(name))))
                .orElse(null);
    }
}
