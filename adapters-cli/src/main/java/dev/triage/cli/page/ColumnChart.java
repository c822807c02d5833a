package dev.triage.cli.page;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A column a night. Lengths are percentages, so the chart fits any width while its text keeps its size. */
record ColumnChart(String name, List<AxisTick> ticks, List<ChartColumn> columns) {
    private static final int MAX_TICKS = 4;
    private static final int MAX_LABELS = 5;
    private static final double WIDEST_COLUMN = 0.16;

    record NightValues(NightTotals night, String total, String inWords, List<SeriesValue> parts, boolean unknown) {
        double height() {
            return parts.stream().mapToDouble(SeriesValue::value).sum();
        }
    }

    record SeriesValue(String series, double value) {}

    record AxisTick(String y, String label) {}

    /** The day and the caption are empty where there is no room for them. */
    record ChartColumn(
            String left,
            String width,
            String middle,
            String top,
            String day,
            String caption,
            String tip,
            List<ColumnSegment> blocks) {}

    record ColumnSegment(String series, String y, String height) {}

    static ColumnChart of(String name, double finestStep, Function<BigDecimal, String> unit, List<NightValues> stacks) {
        double tallest = stacks.stream().mapToDouble(NightValues::height).max().orElse(0);
        BigDecimal step = roundStep(Math.max(finestStep, tallest / MAX_TICKS));
        int steps = Math.max(1, (int) Math.ceil(tallest / step.doubleValue()));
        return new ColumnChart(
                name,
                IntStream.rangeClosed(0, tallest == 0 ? 0 : steps)
                        .mapToObj(i -> new AxisTick(
                                PageText.length(1 - (double) i / steps),
                                i == 0 ? "0" : unit.apply(step.multiply(BigDecimal.valueOf(i)))))
                        .toList(),
                IntStream.range(0, stacks.size())
                        .mapToObj(i -> column(stacks.get(i), i, stacks.size(), steps * step.doubleValue()))
                        .toList());
    }

    /** The next of 1, 2, 5, 10, 20 and so on, at any scale. */
    private static BigDecimal roundStep(double least) {
        int exponent = (int) Math.floor(Math.log10(least));
        return Stream.of(1, 2, 5, 10)
                .map(factor -> BigDecimal.valueOf(factor).scaleByPowerOfTen(exponent))
                .filter(step -> step.doubleValue() >= least)
                .findFirst()
                .orElseThrow();
    }

    private static ChartColumn column(NightValues stack, int index, int count, double scale) {
        List<ColumnSegment> blocks = new ArrayList<>();
        double top = 1;
        for (SeriesValue part : stack.parts()) {
            if (part.value() > 0) {
                // One failure among thousands still shows.
                double height = Math.max(0.01, part.value() / scale);
                top -= height;
                blocks.add(new ColumnSegment(part.series(), PageText.length(top), PageText.length(height)));
            }
        }
        double width = Math.min(WIDEST_COLUMN, 0.72 / count);
        double middle = (index + 0.5) / count;
        boolean dated = (count - 1 - index) % ((count + MAX_LABELS - 1) / MAX_LABELS) == 0;
        boolean ran = stack.night().runs() > 0;
        return new ChartColumn(
                PageText.length(middle - width / 2),
                PageText.length(width),
                PageText.length(middle),
                PageText.length(top),
                dated ? stack.night().day() : "",
                count <= MAX_LABELS ? (ran ? stack.total() : "no run") : stack.unknown() ? "?" : "",
                stack.night().day() + ": " + stack.inWords(),
                blocks);
    }
}
