package dev.triage.domain.review;

import dev.triage.domain.Ticket;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What people have decided about one report's ticket. It outranks every answer of the model, earlier or later.
 *
 * @param seen the ticket as the last reviewer left it
 * @param choiceFields its enums and booleans
 * @param decisions at most one for each field, and one acceptance
 */
public record Review(Ticket seen, List<String> choiceFields, List<Decision> decisions) {
    /** Takes another review in. Of two decisions on one field, the later stands, whichever is stored first. */
    public Review and(Review other) {
        Map<Optional<String>, Decision> byField = new LinkedHashMap<>();
        Stream.concat(decisions.stream(), other.decisions.stream())
                .sorted(Comparator.comparing(decision -> decision.signature().at()))
                .forEach(decision -> byField.put(Optional.ofNullable(decision.field()), decision));
        return Collections.disjoint(byField.values(), other.decisions)
                ? this
                : new Review(other.seen, other.choiceFields, List.copyOf(byField.values()));
    }

    /** The model's answer under that version of the task, with the people's values in place of its own. */
    public Ticket over(Ticket answer, int taskVersion) {
        Ticket ticket = answer;
        for (Decision decision : decisions) {
            if (decision.field() != null && decision.appliesIn(taskVersion)) {
                ticket = ticket.with(decision.field(), decision.json());
            }
        }
        return ticket.fields().equals(answer.fields()) ? answer : ticket;
    }

    /** Whether a ticket still counts as reviewed. New wording needs no second look; a changed choice or flag does. */
    public boolean covers(Ticket ticket) {
        return choiceFields.stream().allMatch(field -> seen.values(field).equals(ticket.values(field)));
    }
}
