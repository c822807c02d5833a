package dev.triage.app.review;

import dev.triage.domain.CompactJson;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.PromptContext;
import dev.triage.domain.Task;
import dev.triage.domain.review.Review;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import dev.triage.domain.review.TicketEditor;
import dev.triage.ports.out.LedgerSnapshot;
import dev.triage.ports.out.OutputValidator;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
            Supplier<OutputValidator> plain = validator(new Task(schema, ""));
            Supplier<OutputValidator> withOriginal =
                    ownsDuplicateOf(schema) ? plain : validator(new Task(schema, "", true));
            Map<String, List<String>> fields = new LinkedHashMap<>(schemaFields.apply(schema));
            fields.putIfAbsent(PromptContext.DUPLICATE_OF, List.of());
            return new TicketEditor(
                    fields,
                    json -> (json.contains(CompactJson.quote(PromptContext.DUPLICATE_OF) + ":")
                                            && CompactJson.members(json).containsKey(PromptContext.DUPLICATE_OF)
                                    ? withOriginal
                                    : plain)
                            .get()
                            .validate(json));
        });
    }

    /** A person may name any other report as the original, and not only one that the model was offered. */
    void checkOriginal(LedgerSnapshot ledger, ReviewSubject subject, Map<String, String> typed) {
        String key = typed.getOrDefault(PromptContext.DUPLICATE_OF, "").strip();
        if (!key.isEmpty()
                && !key.equals("null")
                && !ownsDuplicateOf(subject.schema())
                && ledger.reportsWith(key).stream().allMatch(id -> id == subject.reportId())) {
            throw new InvalidInput(PromptContext.DUPLICATE_OF + ": no other report has the key '" + key + "'.");
        }
    }

    private boolean ownsDuplicateOf(String schema) {
        return schemaFields.apply(schema).containsKey(PromptContext.DUPLICATE_OF);
    }

    private Supplier<OutputValidator> validator(Task task) {
        return SingletonSupplier.of(() -> validators.apply(task))::obtain;
    }
}
