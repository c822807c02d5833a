package dev.triage.domain.eval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Tallies tickets against labels, one report at a time. Shares are from 0 to 1, and NaN where there is nothing to divide by. */
public final class LabelAgreement {
    private static final int WORST = 10;
    private static final double Z_95 = 1.96;

    /** The distance is in steps on the field's scale, or 1 if it has none. */
    public record Disagreement(String key, String title, String label, String ticket, int distance) {}

    private final List<String> scale;
    private final Map<String, Map<String, Long>> confusion = new TreeMap<>();
    private final Map<String, Long> wouldAgree = new TreeMap<>();
    private final List<Disagreement> worst = new ArrayList<>();
    private long compared;
    private long agreed;
    private long withoutTicket;

    /** The scale is the field's values in their order, if it has a fixed set. */
    public LabelAgreement(List<String> scale) {
        this.scale = scale.stream().map(LabelMapping::plain).toList();
    }

    /** A ticket agrees if any of its values is among the labels. Otherwise the nearest two are set against each other.
     * Returns whether it agrees. */
    public boolean add(String key, String title, List<String> labels, List<String> ticketValues) {
        String value = ticketValues.stream()
                .map(LabelMapping::plain)
                .min(Comparator.comparingInt(it -> distance(nearest(labels, it), it)))
                .orElse("");
        String label = nearest(labels, value);
        compared++;
        labels.forEach(it -> wouldAgree.merge(it, 1L, Long::sum));
        confusion.computeIfAbsent(label, it -> new TreeMap<>()).merge(value, 1L, Long::sum);
        if (label.equals(value)) {
            agreed++;
            return true;
        }
        worst.add(new Disagreement(key, title, label, value, distance(label, value)));
        worst.sort(Comparator.comparingInt(Disagreement::distance).reversed());
        if (worst.size() > WORST) {
            worst.remove(WORST);
        }
        return false;
    }

    /** A labelled report that was tried and got no ticket. */
    public void addWithoutTicket() {
        withoutTicket++;
    }

    public long compared() {
        return compared;
    }

    public long agreed() {
        return agreed;
    }

    public long withoutTicket() {
        return withoutTicket;
    }

    public double accuracy() {
        return (double) agreed / compared;
    }

    /** The ends of the accuracy's 95% Wilson interval. */
    public List<Double> interval() {
        double square = Z_95 * Z_95;
        double middle = (agreed + square / 2) / (compared + square);
        double half = Z_95 * Math.sqrt(accuracy() * (compared - agreed) + square / 4) / (compared + square);
        return List.of(Math.max(0, middle - half), Math.min(1, middle + half));
    }

    /** The most frequent label among the reports compared. */
    public Optional<String> majority() {
        return wouldAgree.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    /** The accuracy of always answering with the {@link #majority}. */
    public double baseline() {
        return (double) majority().map(wouldAgree::get).orElse(0L) / compared;
    }

    public double shareWithoutTicket() {
        return (double) withoutTicket / (compared + withoutTicket);
    }

    /** Counts by label, and then by the ticket's value. */
    public Map<String, Map<String, Long>> confusion() {
        return Collections.unmodifiableMap(confusion);
    }

    public List<Disagreement> worst() {
        return List.copyOf(worst);
    }

    private String nearest(List<String> labels, String value) {
        return Collections.min(labels, Comparator.comparingInt(it -> distance(it, value)));
    }

    private int distance(String label, String value) {
        if (scale.contains(label) && scale.contains(value)) {
            return Math.abs(scale.indexOf(label) - scale.indexOf(value));
        }
        return label.equals(value) ? 0 : 1;
    }
}
