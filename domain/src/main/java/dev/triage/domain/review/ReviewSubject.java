package dev.triage.domain.review;

import dev.triage.domain.Ticket;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A report's ticket, as a review finds it.
 *
 * @param answer the model's for the current text, or its latest while that text waits for one
 * @param taskVersion and {@code schema} are those of the answer
 * @param currentSchema that of the task in force
 * @param answers all that the model has given for the report
 * @param undoneAt when a review was last undone
 */
public record ReviewSubject(
        long reportId,
        String key,
        Ticket answer,
        int taskVersion,
        String schema,
        String currentSchema,
        List<Ticket> answers,
        @Nullable Review review,
        @Nullable Instant undoneAt) {

    /** With the people's values. */
    public Ticket ticket() {
        return review == null ? answer : review.over(answer, taskVersion);
    }

    /** Whether a person has set this field, or undone the review, at that time or later. */
    public boolean isDecidedSince(String field, Instant time) {
        Stream<Instant> corrected = Stream.ofNullable(review)
                .flatMap(it -> it.decisions().stream())
                .filter(decision -> field.equals(decision.field()))
                .map(decision -> decision.signature().at());
        return Stream.concat(corrected, Stream.ofNullable(undoneAt)).anyMatch(at -> !at.isBefore(time));
    }
}
