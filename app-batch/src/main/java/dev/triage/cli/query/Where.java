package dev.triage.cli.query;

import dev.triage.domain.Ticket;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Picks tickets by their fields. */
final class Where {
    @Option(
            names = "--where",
            paramLabel = "FIELD=VALUE",
            order = 5,
            converter = Reader.class,
            description =
                    "Only tickets with this value, as in needs_human=true. May repeat: every field must match, with any of its values.")
    List<Condition> conditions = new ArrayList<>();

    record Condition(String field, String value) {}

    static final class Reader implements ITypeConverter<Condition> {
        @Override
        public Condition convert(String text) {
            String[] parts = text.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new TypeConversionException("'" + text + "' is not a field and a value, as in needs_human=true");
            }
            return new Condition(parts[0].strip(), parts[1].strip());
        }
    }

    boolean given() {
        return !conditions.isEmpty();
    }

    /** Refuses a field or a value that no ticket could have, since a slip would else look like a quiet night. */
    Predicate<Ticket> on(LedgerSnapshot ledger) {
        Predicate<Ticket> all = ticket -> true;
        if (!given()) {
            return all;
        }
        TicketShape shape = TicketShape.of(ledger);
        for (Condition condition : conditions) {
            shape.require(condition.field());
            shape.require(condition.field(), condition.value());
        }
        for (var wanted : conditions.stream()
                .collect(Collectors.groupingBy(Condition::field))
                .entrySet()) {
            all = all.and(ticket -> wanted.getValue().stream()
                    .anyMatch(it -> it.value().equalsIgnoreCase(ticket.fields().getOrDefault(wanted.getKey(), ""))));
        }
        return all;
    }
}
