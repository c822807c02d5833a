package dev.triage.domain.classify;

import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import dev.triage.domain.Ticket;
import dev.triage.domain.ValidationResult;
import java.util.List;
import java.util.Map;

/** Classifies with a validator that knows three outputs: a ticket, a value that does not fit, and prose. */
final class Verdicts {
    static final String GOOD = "{\"summary\":\"Login fails\"}";
    static final String BAD = "{}";
    static final Ticket TICKET = new Ticket(GOOD, Map.of("summary", "Login fails"));
    static final List<String> FLAWS = List.of("/summary: missing", "/severity: missing");

    private static final Classifier CLASSIFIER = new Classifier(output -> switch (output) {
        case GOOD -> new ValidationResult.Valid(TICKET);
        case BAD -> new ValidationResult.Invalid(FLAWS);
        default -> new ValidationResult.NotJson();
    });

    private Verdicts() {}

    static Resolved resolve(RawResponse ending, int maxTokens) {
        return CLASSIFIER.classify(new Request(Request.PROBE.report(), maxTokens, null), Reply.of(ending, null));
    }

    static Resolved resolve(RawResponse ending) {
        return resolve(ending, Request.FIRST_TOKEN_CAP);
    }

    static Failure failure(RawResponse ending) {
        return (Failure) resolve(ending);
    }
}
