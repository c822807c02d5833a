package dev.triage.app.job.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.db.ledger.JdbcLedger;
import dev.triage.domain.Ticket;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import dev.triage.domain.review.TicketEditor;
import dev.triage.ports.out.ReviewStore;
import dev.triage.sdk.schema.SchemaFields;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.RowCallbackHandler;

/** A person who accepts, corrects and undoes at any moment of a night, and remembers what they decided. */
final class SimulatedReviewer {
    private static final Map<String, TicketEditor> EDITORS = SimulatedApi.TASKS.stream()
            .collect(Collectors.toMap(
                    task -> task.schema(),
                    task -> new TicketEditor(
                            SchemaFields.of(task.schema()), SimulatedApi.VALIDATORS.get(task)::validate),
                    (first, same) -> first));
    private static final List<Map<String, String>> REVIEWS = List.of(
            Map.of(),
            Map.of("severity", "high"),
            Map.of("severity", "critical", "needs_human", "true"),
            Map.of("needs_human", "false"));

    /** By key. An empty map is a ticket that was only accepted. */
    private final Map<String, Map<String, String>> decided = new HashMap<>();

    private final MemoryDatabase database;
    private final ReviewStore reviews;
    private final SplittableRandom random;
    private Instant now = Instant.EPOCH;

    SimulatedReviewer(MemoryDatabase database, SplittableRandom random) {
        this.database = database;
        this.reviews = new JdbcLedger(database, "lead", InstantSource.system()).reviews();
        this.random = random;
    }

    void perhapsReview(int reports) {
        if (reports > 0 && random.nextInt(20) == 0) {
            reviews.subject(1 + random.nextInt(reports)).ifPresent(this::review);
        }
    }

    /** The model's answer as the person wants it shown. */
    Ticket shown(String key, Ticket answer) {
        Ticket ticket = answer;
        for (Map.Entry<String, String> value :
                decided.getOrDefault(key, Map.of()).entrySet()) {
            ticket = ticket.with(
                    value.getKey(),
                    value.getKey().equals("severity") ? '"' + value.getValue() + '"' : value.getValue());
        }
        return ticket;
    }

    /** The simulated model never changes a choice, so a reviewed ticket stays reviewed. */
    void check() {
        database.jdbc.query(
                "SELECT report_key, ticket, reviewed FROM audit_reports WHERE state = 'resolved'", (RowCallbackHandler)
                        row -> {
                            Map<String, String> wanted =
                                    new HashMap<>(Map.of("severity", "low", "needs_human", "false"));
                            wanted.putAll(decided.getOrDefault(row.getString(1), Map.of()));
                            assertThat(Ticket.of(row.getString(2)).fields())
                                    .as("a person's values are never lost")
                                    .containsAllEntriesOf(wanted);
                            assertThat(row.getBoolean(3))
                                    .as("reviewed")
                                    .isEqualTo(decided.containsKey(row.getString(1)));
                        });
    }

    private void review(ReviewSubject subject) {
        now = now.plusSeconds(1);
        Signature signature = new Signature("lead", now, null);
        if (random.nextInt(5) == 0) {
            reviews.undo(List.of(subject.reportId()), signature);
            decided.remove(subject.key());
        } else {
            Map<String, String> values = REVIEWS.get(random.nextInt(REVIEWS.size()));
            reviews.add(Map.of(subject.reportId(), EDITORS.get(subject.schema()).review(subject, values, signature)));
            decided.computeIfAbsent(subject.key(), key -> new HashMap<>()).putAll(values);
        }
    }
}
