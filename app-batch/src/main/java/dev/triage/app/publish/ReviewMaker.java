package dev.triage.app.publish;

import dev.triage.domain.review.Review;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import java.util.Map;

/** Makes the review that gives a ticket some values. */
public interface ReviewMaker {
    /** Throws {@link dev.triage.domain.InvalidInput} if the ticket would not pass its schema. */
    Review review(ReviewSubject subject, Map<String, String> typed, Signature signature);
}
