package dev.triage.domain.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishSettingsTest {
    private static final Map<String, List<String>> SCHEMA = Map.of("severity", List.of("low"), "team", List.of());

    private static ValueMapping labels(String field, String pattern) {
        return ValueMapping.of(field, IssueField.LABELS, pattern);
    }

    private static PublishSettings settings(ValueMapping... mappings) {
        return new PublishSettings(List.of(mappings), null);
    }

    @ParameterizedTest
    @CsvSource({"a/*, x, a/x", "a/*, false, a/false", "a/*, ' ',", "flag, true, flag", "flag, false,"})
    void aValueFillsThePattern(String pattern, String value, String name) {
        assertThat(labels("f", pattern).nameOf(value).map(IssueValue::name).orElse(null))
                .isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "[a] * (b), [A] x y (B), x y, 8",
        "[a] * (b), [a]  (b),, -1",
        "[a] * (b), [a] x (c),, -1",
        "a/*, b/x,, -1",
        "*, x, x, 0",
        "flag, flags,, -1"
    })
    void aNameGivesItsValueBack(String pattern, String name, String value, int claim) {
        ValueMapping mapping = labels("f", pattern);

        assertThat(mapping.valuesOf(name, List.of())).isEqualTo(value == null ? List.of() : List.of(value));
        assertThat(mapping.claimOn(IssueValue.label(name), List.of())).isEqualTo(claim);
    }

    @Test
    void aBareStarClaimsOnlyTheFieldsChoicesAndAFieldClaimsAllItsValues() {
        ValueMapping named = new ValueMapping("f", IssueField.PRIORITY, Map.of("low", "Minor"));

        assertThat(labels("f", "*").claimOn(IssueValue.label("Bug"), List.of("bug")))
                .isEqualTo(Integer.MAX_VALUE);
        assertThat(labels("f", "*").claimOn(IssueValue.label("docs"), List.of("bug")))
                .isNegative();
        assertThat(named.claimOn(new IssueValue(IssueField.PRIORITY, "Blocker"), List.of()))
                .isPositive();
        assertThat(named.claimOn(IssueValue.label("Minor"), List.of())).isNegative();
        assertThat(named.valuesOf("minor", List.of())).containsExactly("low");
    }

    @Test
    void emptyAndClashingSettingsAreRefused() {
        ValueMapping priority = ValueMapping.of("a", IssueField.PRIORITY, "*");

        assertThatThrownBy(() -> settings()).hasMessageContaining("no label, field or comment");
        assertThatThrownBy(() -> labels("a", " ")).hasMessageContaining("empty name");
        assertThatThrownBy(() -> new ValueMapping("a", IssueField.LABELS, Map.of()))
                .hasMessageContaining("empty name");
        assertThatThrownBy(() -> settings(labels("a", "x/*"), labels("b", "X/*")))
                .hasMessageContaining("Both 'a' and 'b'");
        assertThatThrownBy(() -> settings(priority, ValueMapping.of("b", IssueField.PRIORITY, "P*")))
                .hasMessageContaining("'priority'");
        assertThat(settings(priority, labels("a", "*"), labels("b", "*"), labels("c", "priority"))
                        .mappings())
                .hasSize(4);
        assertThat(new PublishSettings(List.of(), "Hello").mappings()).isEmpty();
    }

    @Test
    void aFieldOrAValueThatTheSchemaLacksIsRefused() {
        PublishSettings right = settings(
                labels("severity", "s/*"), new ValueMapping("team", IssueField.LABELS, Map.of("a", "x", "b", "x")));
        right.check(SCHEMA, List.of("team"));

        assertThatThrownBy(() -> right.check(SCHEMA, List.of("teem"))).hasMessageContaining("Did you mean 'team'?");
        assertThatThrownBy(() -> right.check(Map.of("team", List.of()), List.of()))
                .hasMessageContaining("It has: team.");
        assertThatThrownBy(() -> settings(new ValueMapping("severity", IssueField.LABELS, Map.of("lo", "x")))
                        .check(SCHEMA, List.of()))
                .hasMessageContaining("the severity 'lo'");
    }
}
