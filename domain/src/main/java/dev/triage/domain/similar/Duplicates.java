package dev.triage.domain.similar;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which tickets call their report a duplicate, and of which report.
 *
 * @param originals by the duplicate's id
 */
public record Duplicates(Map<Long, Original> originals) {
    public static final Duplicates NONE = new Duplicates(Map.of());

    /** If it is closed, its duplicate is a possible regression. */
    public record Original(long id, String key, boolean closed) {}

    public Optional<Original> originalOf(long reportId) {
        return Optional.ofNullable(originals.get(reportId));
    }

    /**
     * Gives each item once, and a duplicate right after its original if that is among them. It goes through the items twice,
     * and holds only the duplicates in memory.
     */
    public <T> void underOriginals(Supplier<Stream<T>> items, ToLongFunction<T> idOf, Consumer<T> out) {
        Set<Long> named = originals.values().stream().map(Original::id).collect(Collectors.toSet());
        Set<Long> present = new HashSet<>();
        Map<Long, List<T>> held = new LinkedHashMap<>();
        if (!originals.isEmpty()) {
            items.get().forEach(item -> {
                long id = idOf.applyAsLong(item);
                if (named.contains(id)) {
                    present.add(id);
                }
                originalOf(id)
                        .ifPresent(it -> held.computeIfAbsent(it.id(), absent -> new ArrayList<>())
                                .add(item));
            });
        }
        held.keySet().retainAll(present);
        items.get()
                .filter(item -> originalOf(idOf.applyAsLong(item))
                        .filter(it -> present.contains(it.id()))
                        .isEmpty())
                .forEach(item -> withDuplicates(item, held, idOf, out));
        // People's corrections can make two reports each other's original.
        held.values().stream().flatMap(List::stream).forEach(out);
    }

    private static <T> void withDuplicates(T first, Map<Long, List<T>> held, ToLongFunction<T> idOf, Consumer<T> out) {
        List<T> family = new ArrayList<>(List.of(first));
        for (int i = 0; i < family.size(); i++) {
            out.accept(family.get(i));
            family.addAll(i + 1, Objects.requireNonNullElse(held.remove(idOf.applyAsLong(family.get(i))), List.of()));
        }
    }
}
