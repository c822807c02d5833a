package dev.triage.app.review;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.review.Review;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import dev.triage.ports.in.ReviewUseCases.Reviewed;
import dev.triage.ports.out.ReviewStore;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reviews that have passed their schema, and wait to be stored together. */
final class ReviewDraft {
    private final TicketEditors editors;
    private final Signature signature;
    private final Map<Long, Review> reviews = new LinkedHashMap<>();
    private final List<Reviewed> results = new ArrayList<>();

    ReviewDraft(TicketEditors editors, Signature signature) {
        this.editors = editors;
        this.signature = signature;
    }

    Map<String, List<String>> choicesOf(ReviewSubject subject) {
        return editors.of(subject.schema()).choicesByField();
    }

    TicketEditors editors() {
        return editors;
    }

    void add(ReviewSubject subject, Map<String, String> values) {
        Review review = editors.review(subject, values, signature);
        Review earlier = reviews.putIfAbsent(subject.reportId(), review);
        if (earlier == null) {
            results.add(new Reviewed(subject.key(), List.copyOf(values.keySet()), subject.ticket(), review.seen()));
        } else if (!earlier.equals(review)) {
            throw new InvalidInput("an earlier row edits this ticket differently.");
        }
    }

    List<Reviewed> storeIn(ReviewStore store) {
        if (!reviews.isEmpty()) {
            store.add(reviews);
        }
        return results;
    }
}
