package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.LongFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The table: as many reports as fit in a page that can still be mailed, and an account of the rest. */
record Listing(List<Part> parts) {
    private static final int MOST_BYTES = 1_800_000;

    record Part(Group group, List<Row> rows, long total) {
        long omitted() {
            return total - rows.size();
        }

        String listed() {
            return Phrases.number(rows.size()) + (omitted() == 0 ? "" : " of " + Phrases.number(total));
        }
    }

    /** The groups take turns, so none crowds out another, and the room that a small one leaves goes to the others. */
    static Listing of(Census census, LongFunction<Row> read, ToIntFunction<Row> bytes) {
        List<Part> parts = Stream.of(Group.values())
                .filter(group -> census.count(group) > 0)
                .map(group -> new Part(group, new ArrayList<>(), census.count(group)))
                .toList();
        Queue<Map.Entry<Part, Iterator<Long>>> turns = new ArrayDeque<>();
        parts.forEach(part -> turns.add(Map.entry(part, census.best(part.group()))));
        long room = MOST_BYTES;
        while (room > 0 && !turns.isEmpty()) {
            var turn = turns.remove();
            Iterator<Long> ids = turn.getValue();
            for (int i = 0; i < turn.getKey().group().share && room > 0 && ids.hasNext(); i++) {
                Row row = read.apply(ids.next());
                room -= bytes.applyAsInt(row);
                turn.getKey().rows().add(row);
            }
            if (ids.hasNext()) {
                turns.add(turn);
            }
        }
        parts.forEach(part -> part.rows()
                .sort(Comparator.comparingInt(Row::urgency)
                        .thenComparingLong(Row::run)
                        .reversed()));
        return new Listing(parts);
    }

    boolean any() {
        return !parts.isEmpty();
    }

    long omitted() {
        return parts.stream().mapToLong(Part::omitted).sum();
    }

    String leftOut() {
        return omitted() == 0 ? "" : Phrases.count(omitted(), "report");
    }
}
