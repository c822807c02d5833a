package dev.triage.domain.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.CompactJson;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.ValidationResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicketEditorTest {
    /** A schema, as the pattern that each field's JSON must match. */
    private static final Map<String, String> PATTERNS = Map.of(
            "text", "\".*\"",
            "level", "\"(low|high)\"",
            "flag", "true|false",
            "owner", "null|\".+\"",
            "count", "\\d",
            "tags", "\\[(\"[a-z]+\",?)*]",
            "sizes", "\\[[\\d,]*]",
            "a/b", "\\{.*}");

    private static final Ticket ANSWER =
            Ticket.of("{\"text\":\"t\",\"level\":\"low\",\"flag\":true,\"count\":1,\"a/b\":{}}");
    private static final ReviewSubject SUBJECT =
            new ReviewSubject(1, "a", ANSWER, 1, "{}", "{}", List.of(ANSWER), null, null);
    private final TicketEditor editor = editor(PATTERNS);

    private static TicketEditor editor(Map<String, String> patterns) {
        Map<String, List<String>> choices = new HashMap<>();
        patterns.keySet()
                .forEach(field -> choices.put(field, field.equals("level") ? List.of("low", "high") : List.of()));
        return new TicketEditor(choices, json -> {
            if (json.equals("[oops")) {
                return new ValidationResult.NotJson();
            }
            List<String> errors = !json.startsWith("{")
                    ? List.of("/: is no object")
                    : CompactJson.members(json).entrySet().stream()
                            .filter(it -> !it.getValue().matches(patterns.getOrDefault(it.getKey(), ".*")))
                            .map(it -> "/" + it.getKey().replace("/", "~1")
                                    + (it.getValue().startsWith("[") ? "/0" : "") + ": not " + it.getValue())
                            .toList();
            return errors.isEmpty()
                    ? new ValidationResult.Valid(Ticket.of(json))
                    : new ValidationResult.Invalid(errors);
        });
    }

    private Review review(Map<String, String> values) {
        return editor.review(SUBJECT, values, ReviewTest.at(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text  | 3           | "3"
            text  | ''          | ""
            text  | null        | "null"
            text  | [oops       | "[oops"
            flag  | ' FALSE'    | false
            flag  | Wahr        | true
            owner | ''          | null
            owner | null        | null
            count | +3          | 3
            count | ''          |
            tags  | a; b,,c     | ["a","b","c"]
            tags  | ["a"]       | ["a"]
            tags  | ''          | []
            sizes | 1, 2        | [1,2]
            a/b   | {"x":1}     | {"x":1}
            """)
    void theSchemaTellsWhatATextMeans(String field, String typed, String json) {
        Review review = review(Map.of(field, typed));
        assertThat(review.decisions())
                .containsExactly(new Decision(field, json, ANSWER.fields().get(field), ReviewTest.at(1), null));
        assertThat(review.seen()).isEqualTo(ANSWER.with(field, json));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            level | mid   | level: not "mid".
            count | -12   | count: not -12.
            tags  | [oops | tags: not "[oops".
            levle | low   | Tickets have no field 'levle'. Did you mean level?
            """)
    void aValueThatFailsTheSchemaIsRefused(String field, String typed, String message) {
        assertThatThrownBy(() -> review(Map.of(field, typed)))
                .isInstanceOf(InvalidInput.class)
                .hasMessage(message);
    }

    @Test
    void noValuesAcceptTheTicket() {
        assertThat(review(Map.of()))
                .isEqualTo(new Review(ANSWER, List.of("level"), List.of(Decision.acceptance(ReviewTest.at(1)))));
    }

    @Test
    void aNewSchemaSetsAsideWhatItHasNoPlaceForUntilItHasAgain() {
        Review review = review(Map.of())
                .and(review(Map.of("level", "high")))
                .and(review(Map.of("count", "2")))
                .and(review(Map.of("text", "u")));
        TicketEditor narrower = editor(Map.of("level", "\"low\"", "text", ".*"));
        Review fitted = narrower.fit(narrower.fit(review, 2), 3);
        assertThat(fitted.decisions()).extracting(Decision::lapsedInTask).containsExactly(null, 2, 2, null);
        assertThat(editor.fit(fitted, 4)).isEqualTo(review);
    }
}
