package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import java.util.Comparator;
import java.util.List;

/**
 * Shares of a whole, as labelled bars.
 *
 * @param folded the smallest of many, which open on demand
 */
record BarChart(String name, String caption, List<Bar> bars, List<Bar> folded) {
    private static final int MAX_OPEN = 8;

    record BarValue(String label, String remark, String series, long number) {}

    record Bar(String label, String remark, String series, String number, String share, String length) {}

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
