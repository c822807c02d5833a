package dev.triage.cli.page;

import dev.triage.domain.Ticket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An enum or boolean field, with a count of the tickets that have each value. It gives a chart and a filter. */
final class Facet {
    private final String field;
    private final List<String> labels;
    private final Map<String, Integer> places = new HashMap<>();
    private final long[] counts;
    private final int absent;

    record Choice(int place, String label) {}

    Facet(String field, List<String> choices) {
        this.field = field;
        IntStream.range(0, choices.size()).forEach(i -> places.putIfAbsent(choices.get(i), i));
        absent = choices.size();
        labels = Stream.concat(choices.stream().map(Facet::spelled), Stream.of("(not set)", "(other value)"))
                .toList();
        counts = new long[labels.size()];
    }

    static String spelled(String value) {
        return switch (value) {
            case "true" -> "yes";
            case "false" -> "no";
            case "" -> "(empty)";
            default -> Text.clip(value);
        };
    }

    String name() {
        return Text.label(field);
    }

    /** A ticket from an earlier schema may have a value that this one does not list. */
    int place(Ticket ticket) {
        String value = ticket.fields().get(field);
        return value == null ? absent : places.getOrDefault(value, absent + 1);
    }

    void count(Ticket ticket) {
        counts[place(ticket)]++;
    }

    List<Choice> choices() {
        return IntStream.range(0, counts.length)
                .filter(i -> counts[i] > 0)
                .mapToObj(i -> new Choice(i, labels.get(i)))
                .toList();
    }

    BarChart chart() {
        return BarChart.of(
                name(),
                "ticket",
                IntStream.range(0, counts.length)
                        .filter(i -> i < absent || counts[i] > 0)
                        .mapToObj(i -> new BarChart.Count(labels.get(i), "", "resolved", counts[i]))
                        .toList());
    }
}
