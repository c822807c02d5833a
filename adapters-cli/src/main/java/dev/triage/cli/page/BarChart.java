package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import dev.triage.ports.audit.LedgerStatistics.FieldStatistics;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Shares of a whole, as labelled bars.
 *
 * @param folded the smallest of many, which open on demand
 */
record BarChart(String name, String caption, List<Bar> bars, List<Bar> folded) {
    private static final int MAX_OPEN = 8;

    record BarValue(String label, String remark, String series, long number) {}

    record Bar(String label, String remark, String series, String number, String share, String length) {}

    /** The values of an enum or a boolean. */
    static BarChart of(FieldStatistics field, String noun) {
        Map<String, Long> counts = new LinkedHashMap<>();
        field.choices().forEach((value, tickets) -> counts.put(PageText.value(value), tickets));
        counts.put("(not set)", field.absent());
        counts.put("(other value)", field.other());
        counts.remove("(not set)", 0L);
        counts.remove("(other value)", 0L);
        return of(
                PageText.label(field.name()),
                noun,
                counts.entrySet().stream()
                        .map(it -> new BarValue(it.getKey(), "", "resolved", it.getValue()))
                        .toList());
    }

    /** A few keep their order, which may be a scale. Many are sorted by size. */
    static BarChart of(String name, String noun, List<BarValue> counts) {
        long total = counts.stream().mapToLong(BarValue::number).sum();
        boolean few = counts.size() <= MAX_OPEN;
        List<Bar> bars = (few
                        ? counts.stream()
                        : counts.stream()
                                .sorted(Comparator.comparingLong(BarValue::number)
                                        .reversed()))
                .map(it -> new Bar(
                        it.label(),
                        it.remark(),
                        it.series(),
                        Phrases.number(it.number()),
                        PageText.share(it.number(), total),
                        PageText.length(it.number() == 0 ? 0 : Math.max(0.005, (double) it.number() / total))))
                .toList();
        int open = few ? bars.size() : MAX_OPEN - 1;
        return new BarChart(name, Phrases.count(total, noun), bars.subList(0, open), bars.subList(open, bars.size()));
    }

    String more() {
        return folded.isEmpty() ? "" : Phrases.number(folded.size()) + " more";
    }
}
