package dev.triage.domain.intake.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PublishedLabelsTest {
    private static final List<IssueValue> OURS = List.of(
            IssueValue.label("severity/high"),
            IssueValue.label("ui"),
            new IssueValue(IssueField.PRIORITY, "High"),
            new IssueValue(IssueField.COMPONENTS, "Cart"));

    @Test
    void ourValuesGoAndSoDoesWhatWasReadFromThem() {
        Map<String, String> read =
                Map.of("labels", "severity/high,ui", "severity", "high", "priority", "High", "component", "Cart");

        assertThat(HumanLabels.without(read, OURS)).isEmpty();
    }

    @Test
    void peoplesValuesBesideOursStay() {
        Map<String, String> read = Map.of(
                "labels",
                "severity/high, build, ui, ui kit, severity/low",
                "severity",
                "high",
                "priority",
                "Highest",
                "component",
                "Cart, Search");

        assertThat(HumanLabels.without(read, OURS))
                .isEqualTo(Map.of(
                        "labels",
                        "build, ui kit, severity/low",
                        "severity",
                        "low",
                        "priority",
                        "Highest",
                        "component",
                        "Search"));
    }
}
