package dev.triage.app.review;

import dev.triage.domain.Task;
import dev.triage.domain.review.Review;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import dev.triage.domain.review.TicketEditor;
import dev.triage.ports.out.OutputValidator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/** An editor for each schema, made once, since that is slow. */
public final class TicketEditors {
    private final Function<String, Map<String, List<String>>> schemaFields;
    private final Function<Task, OutputValidator> validators;
    private final Map<String, TicketEditor> bySchema = new HashMap<>();

    public TicketEditors(
            Function<String, Map<String, List<String>>> schemaFields, Function<Task, OutputValidator> validators) {
        this.schemaFields = schemaFields;
        this.validators = validators;
    }

    /**
     * The review that gives the ticket these values, or accepts it if there are none. It is not stored yet.
     *
     * @throws dev.triage.domain.InvalidInput if the ticket would not pass the schema that it was made with
     */
    public Review review(ReviewSubject subject, Map<String, String> typed, Signature signature) {
        Review review = of(subject.schema()).review(subject, typed, signature);
        return subject.currentSchema().equals(subject.schema())
                ? review
                : of(subject.currentSchema()).fit(review, subject.taskVersion() + 1);
    }

    public TicketEditor of(String schema) {
        return bySchema.computeIfAbsent(schema, absent -> {
            // Accepting a ticket validates nothing, and need not wait for the validator to load.
            Supplier<OutputValidator> validator =
                    SingletonSupplier.of(() -> validators.apply(new Task(schema, "")))::obtain;
            return new TicketEditor(
                    schemaFields.apply(schema), json -> validator.get().validate(json));
        });
    }
}
