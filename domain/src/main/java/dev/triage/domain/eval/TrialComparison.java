package dev.triage.domain.eval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets the variants of a trial side by side, a report at a time. */
public final class TrialComparison {
    /**
     * A field on which the tickets of one report differ.
     *
     * @param label people's, if this is the field that is scored
     * @param values one for each variant; empty where it gave no ticket
     */
    public record TicketDifference(
            String key,
            String title,
            String field,
            @Nullable String label,
            List<String> values) {}

    private final String scoredField;
    private final List<String> comparedFields;
    private final List<VariantScore> scores;
    private final List<TicketDifference> differences = new ArrayList<>();
    private long reports;

    /** Tickets are compared on the scored field and on those with fixed choices. Free text would differ every time. */
    public TrialComparison(List<TrialVariant> variants, Supplier<Evaluation> newEvaluation, List<String> choiceFields) {
        this.scoredField = newEvaluation.get().field();
        this.comparedFields = Stream.concat(Stream.of(scoredField), choiceFields.stream())
                .distinct()
                .toList();
        this.scores = variants.stream()
                .map(variant -> new VariantScore(variant, newEvaluation.get(), variants.size() - 1))
                .toList();
    }

    /** The answers are in the order of the variants. */
    public void add(String title, @Nullable String label, List<TrialAnswer> answers) {
        reports++;
        Optional<Boolean> first = scores.get(0).add(answers.get(0), title, label);
        for (int i = 1; i < scores.size(); i++) {
            Optional<Boolean> other = scores.get(i).add(answers.get(i), title, label);
            if (first.isPresent() && other.isPresent()) {
                scores.get(i).addPair(first.get(), other.get());
            }
        }
        for (String field : comparedFields) {
            List<Optional<String>> values = answers.stream()
                    .map(answer -> Optional.ofNullable(answer.status().ticket())
                            .map(ticket -> ticket.fields().getOrDefault(field, "")))
                    .toList();
            if (values.stream()
                            .flatMap(Optional::stream)
                            .map(LabelMapping::plain)
                            .distinct()
                            .count()
                    > 1) {
                differences.add(new TicketDifference(
                        answers.get(0).status().key(),
                        title,
                        field,
                        field.equals(scoredField) ? label : null,
                        values.stream().map(value -> value.orElse("")).toList()));
            }
        }
    }

    public String field() {
        return scoredField;
    }

    public long reports() {
        return reports;
    }

    public List<VariantScore> scores() {
        return scores;
    }

    /** Those on the scored field come first. */
    public List<TicketDifference> differences() {
        return differences.stream()
                .sorted(Comparator.comparingInt(it -> comparedFields.indexOf(it.field())))
                .toList();
    }
}
