package dev.triage.ports.out;

import dev.triage.domain.Ticket;
import dev.triage.domain.review.Review;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * People's reviews of tickets. Each change is one transaction, which also lays the new values over the model's answers
 * and is on record as an action. A report that has been forgotten is passed over.
 */
public interface ReviewStore {
    /** Empty if the model has never given the report a ticket. */
    Optional<ReviewSubject> subject(long reportId);

    /** Adds each review, by report id, to what its report has. Storing the same review again changes nothing. */
    void add(Map<Long, Review> reviews);

    /** Returns to the model's answers. Gives the number of these reports that had a review. */
    int undo(List<Long> reportIds, Signature signature);

    /**
     * Before a new schema is adopted: replaces each review by what the function makes of it and of the coming version of the
     * task. Gives the number of values that were set aside.
     */
    int refit(BiFunction<Review, Integer, Review> fit);

    /** By report id, each current ticket that counts as reviewed, with the people's values. */
    Map<Long, Ticket> reviewedTickets();
}
