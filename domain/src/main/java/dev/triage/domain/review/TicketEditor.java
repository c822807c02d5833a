package dev.triage.domain.review;

import dev.triage.domain.CompactJson;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Spelling;
import dev.triage.domain.Ticket;
import dev.triage.domain.ValidationResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns what a person typed into a review that passes one schema.
 *
 * @param choicesByField the schema's top-level fields, each with its values if it is an enum or a boolean
 */
public record TicketEditor(Map<String, List<String>> choicesByField, Function<String, ValidationResult> validator) {

    /**
     * With no values, the review accepts the ticket as it is.
     *
     * @param typed values by field. A list is JSON, or items between commas; an empty text is no value
     * @throws InvalidInput if the ticket would not pass the schema
     */
    public Review review(ReviewSubject subject, Map<String, String> typed, Signature signature) {
        List<String> choiceFields = choicesByField.keySet().stream()
                .filter(field -> !choicesByField.getOrDefault(field, List.of()).isEmpty())
                .toList();
        if (typed.isEmpty()) {
            return new Review(subject.ticket(), choiceFields, List.of(Decision.acceptance(signature)));
        }
        Ticket ticket = edited(subject.ticket(), typed);
        Map<String, String> members = CompactJson.members(ticket.json());
        return new Review(
                ticket,
                choiceFields,
                typed.keySet().stream()
                        .map(field -> new Decision(
                                field,
                                members.get(field),
                                subject.answer().fields().get(field),
                                signature,
                                null))
                        .toList());
    }

    /** Sets aside the values that this schema, of that version of the task, has no place for. The others apply again. */
    public Review fit(Review review, int taskVersion) {
        List<Decision> decisions = new ArrayList<>();
        for (Decision decision : review.decisions()) {
            String field = decision.field();
            boolean fits = field == null
                    || (choicesByField.containsKey(field)
                            && passes(review.seen().with(field, decision.json()), field));
            decisions.add(
                    decision.lapsedIn(fits ? null : Objects.requireNonNullElse(decision.lapsedInTask(), taskVersion)));
        }
        return new Review(review.seen(), review.choiceFields(), decisions);
    }

    private Ticket edited(Ticket before, Map<String, String> typed) {
        Ticket ticket = before;
        for (Map.Entry<String, String> value : typed.entrySet()) {
            ticket = withValue(ticket, value.getKey(), value.getValue());
        }
        ValidationResult result = validator.apply(ticket.json());
        if (result instanceof ValidationResult.Valid valid) {
            return valid.ticket();
        }
        throw new InvalidInput(errors(result).stream()
                .map(error -> error.replaceFirst("^/(: )?", ""))
                .collect(Collectors.joining("; ", "", ".")));
    }

    /** The schema tells what is meant: {@code 3} may be a text, a number or a list of one. */
    private Ticket withValue(Ticket ticket, String field, String text) {
        if (!choicesByField.containsKey(field)) {
            throw new InvalidInput(Spelling.noSuchField(field, choicesByField.keySet()));
        }
        List<Ticket> readings = TypedValue.readings(text).stream()
                .filter(json -> !(validator.apply(json) instanceof ValidationResult.NotJson))
                .map(json -> ticket.with(field, json))
                .toList();
        return Stream.concat(
                        readings.stream(), Stream.of(ticket.with(field, null)).filter(without -> text.isBlank()))
                .filter(reading -> passes(reading, field))
                .findFirst()
                // The reading of the type that the field has now gives the most telling error.
                .or(() -> readings.stream()
                        .filter(reading -> typeOf(reading, field).equals(typeOf(ticket, field)))
                        .findFirst())
                .orElse(readings.get(0));
    }

    private boolean passes(Ticket ticket, String field) {
        String place = "/" + field.replace("~", "~0").replace("/", "~1");
        return errors(validator.apply(ticket.json())).stream()
                .noneMatch(error -> error.startsWith(place + ":") || error.startsWith(place + "/"));
    }

    private static String typeOf(Ticket ticket, String field) {
        return CompactJson.members(ticket.json())
                .getOrDefault(field, "null")
                .substring(0, 1)
                .replaceAll("[-\\d]", "0");
    }

    private static List<String> errors(ValidationResult result) {
        return result instanceof ValidationResult.Invalid invalid ? invalid.messages() : List.of();
    }
}
