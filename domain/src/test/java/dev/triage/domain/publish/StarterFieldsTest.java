package dev.triage.domain.publish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.ProjectValue;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StarterFieldsTest {
    private static List<ProjectValue> values(String names) {
        return Stream.of(names.split(","))
                .map(name -> new ProjectValue(name, "", false, name.contains("::") ? "scope" : null))
                .toList();
    }

    private static List<String> lines(StarterFields starter) {
        return starter.fields().stream()
                .map(it -> it.mapping().group() + " " + it.mapping().names() + " " + it.cardinality() + " "
                        + it.choices().keySet())
                .toList();
    }

    @Test
    void labelsThatShareAPrefixBecomeAFieldAndDecisionsAreLeftOut() {
        StarterFields starter = StarterFields.ofLabels(
                values(
                        "bug,wontfix,Priority: high,Priority: low,needs-triage,needs human,"
                                + "product area/ui,product area/api,team::a,team::b,os/linux,status/done,summary/a,summary/b,team/c,team/d"));

        assertThat(lines(starter))
                .containsExactly(
                        "labels:needs_human {true=needs-triage} ONE []",
                        "labels:priority {*=Priority: *} ONE [high, low]",
                        "labels:product_area {*=product area/*} ANY [ui, api]",
                        "labels:team {*=team::*} AT_MOST_ONE [a, b]",
                        "labels:labels {*=*} ANY [bug, needs human, os/linux, summary/a, summary/b, team/c, team/d]");
        assertThat(starter.leftOut()).containsExactly("wontfix", "status/done");
    }

    @Test
    void jiraGivesItsPrioritiesAndAnyComponents() {
        assertThat(lines(StarterFields.ofJira(values("High,Low"), values("Cart"))))
                .containsExactly("priority:priority {*=*} ONE [High, Low]", "components:components {*=*} ANY [Cart]");
        assertThat(StarterFields.ofJira(List.of(), List.of()).fields()).isEmpty();
    }
}
