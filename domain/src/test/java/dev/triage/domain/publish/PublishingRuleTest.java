package dev.triage.domain.publish;

import static dev.triage.domain.publish.IssueStory.US;
import static dev.triage.domain.publish.IssueStory.add;
import static dev.triage.domain.publish.IssueStory.priority;
import static dev.triage.domain.publish.IssueStory.remove;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.publish.PublishPlan.HumanValue;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.ProjectValue;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishingRuleTest {
    private final IssueStory story = new IssueStory();

    private static HumanValue severity(String value, String actor) {
        return new HumanValue("severity", List.of(value), false, actor);
    }

    private void asPriority(Map<String, String> names) {
        story.mappings.set(0, new ValueMapping("severity", IssueField.PRIORITY, names));
    }

    @Test
    void onlyTheDifferenceIsWrittenAndTheOldLabelGoesFirst() {
        story.by("ann", add("bug"));
        assertThat(story.plan().state()).isEqualTo(PublishState.WAITING);
        assertThat(story.publish()).containsExactly(add("sev/high"));
        assertThat(story.plan().state()).isEqualTo(PublishState.PUBLISHED);

        story.severity("low");
        assertThat(story.publish()).containsExactly(remove("sev/high"), add("sev/low"));
        assertThat(story.changes).isEmpty();
    }

    @Test
    void aLabelThatTheProjectLacksIsNamedAndAWrongOneStillGoes() {
        story.publish();
        story.severity("critical");

        PublishPlan plan = story.plan();

        assertThat(plan.writes()).containsExactly(remove("sev/high"));
        assertThat(plan.missing()).containsExactly(IssueValue.label("sev/critical"));
    }

    @Test
    void theProjectsSpellingIsUsedAndAnExactOneComesFirst() {
        story.project.add(0, ProjectValue.named("SEV/High"));
        assertThat(story.plan().writes()).containsExactly(add("sev/high"));

        story.project.remove(ProjectValue.named("sev/high"));
        assertThat(story.plan().writes()).containsExactly(add("SEV/High"));
    }

    @Test
    void aClosedIssueIsLeftAloneAndItsLabelsStillCount() {
        story.closed = true;
        story.comment = "Hello";
        assertThat(story.plan().state()).isEqualTo(PublishState.NONE);

        story.by("ann", add("sev/low"));
        assertThat(story.plan().reviews()).containsExactly(severity("low", "ann"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ann", US})
    void aLabelThatAnybodyChangesIsTheirsEvenWithOurToken(String actor) {
        story.publish();
        story.by(actor, remove("sev/high"), add("sev/low"));

        assertThat(story.plan().reviews()).containsExactly(severity("low", actor));
        PublishPlan later = story.plan();
        assertThat(later.writes()).isEmpty();
        assertThat(later.changes()).isEmpty();
        assertThat(later.reviews()).isEmpty();
    }

    @Test
    void aLabelAddedBesideOursIsThePersonsValueAndBothStay() {
        story.publish();
        story.by("ann", add("sev/low"));

        assertThat(story.plan().reviews()).containsExactly(severity("low", "ann"));
        story.severity("low");
        assertThat(story.publish()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ann", US})
    void aLabelThatWasRemovedAndPutBackIsThePersons(String actor) {
        story.publish();
        story.by(actor, remove("sev/high"), add("sev/high"));
        story.severity("low");

        PublishPlan plan = story.plan();

        assertThat(plan.writes()).isEmpty();
        assertThat(plan.reviews()).containsExactly(severity("high", actor));
    }

    @Test
    void aRemovalTwoLabelsOrOneOutsideTheSchemaHoldTheGroupWithNoReview() {
        for (List<IssueWrite> change : List.of(
                List.of(add("sev/low"), remove("sev/low")),
                List.of(add("sev/low"), add("sev/high")),
                List.of(add("sev/blocker")))) {
            IssueStory each = new IssueStory();
            each.by("ann", change.toArray(IssueWrite[]::new));

            assertThat(each.plan().reviews()).isEmpty();
            each.history.clear();
            assertThat(each.publish()).isEmpty();
        }
    }

    @Test
    void aChangeThatTheHistoryLacksStillCountsAndIsAsNewAsTheLook() {
        story.publish();
        story.review("high");
        story.values.clear();

        assertThat(story.publish()).isEmpty();
        assertThat(story.changes.get("labels:severity").at()).isEqualTo(story.now);
    }

    @Test
    void onlyALaterReviewOutranksAPersonsLabelAndTheGroupIsThenOursAgain() {
        story.review("high");
        story.by("ann", add("sev/low"));
        assertThat(story.publish()).isEmpty();

        story.review("high");
        assertThat(story.publish()).containsExactly(remove("sev/low"), add("sev/high"));
        story.ticket.clear();
        story.severity("low");
        assertThat(story.publish()).containsExactly(remove("sev/high"), add("sev/low"));
    }

    @ParameterizedTest
    @CsvSource({"1000, false", "1001, true"})
    void aReviewOutranksAChangeThatWeHaveNotSeenOnlyIfItIsSurelyLater(int millisLater, boolean outranks) {
        story.by("ann", add("sev/low"));
        story.ticket.put(
                "severity", new FieldValues(List.of("high"), false, List.of(), story.now.plusMillis(millisLater)));

        PublishPlan plan = story.plan();

        assertThat(plan.writes().isEmpty()).isNotEqualTo(outranks);
        assertThat(plan.reviews().isEmpty()).isEqualTo(outranks);
    }

    @Test
    void aReviewOutranksALabelThatWasSeenBeforeItEvenWithinTheSecond() {
        story.by("ann", add("sev/low"));
        estimate().changes().forEach(change -> story.changes.put(change.group(), change));
        story.ticket.put("severity", new FieldValues(List.of("high"), false, List.of(), story.now.plusMillis(500)));

        assertThat(story.publish()).containsExactly(remove("sev/low"), add("sev/high"));
    }

    @Test
    void aDefaultPriorityIsNobodysUntilSomebodyChoosesIt() {
        asPriority(Map.of("high", "High", "low", "Medium"));
        priority("Medium").applyTo(story.values);
        assertThat(story.publish()).containsExactly(priority("High"));
        assertThat(story.plan().changes()).isEmpty();
        story.severity("critical");
        assertThat(story.publish()).isEmpty();

        story.by("ann", priority("Medium"));
        story.severity("high");
        assertThat(story.plan().reviews()).containsExactly(severity("low", "ann"));
        assertThat(story.publish()).isEmpty();
    }

    @Test
    void anotherPriorityIsTheReportersAndASharedNameIsAReviewOnlyIfTheTicketAgrees() {
        asPriority(Map.of("high", "High", "critical", "High", "low", "Low"));
        priority("High").applyTo(story.values);

        assertThat(story.plan().reviews()).containsExactly(severity("high", ""));
        assertThat(story.changes.get("priority:severity").at()).isEqualTo(Instant.EPOCH);

        story.changes.clear();
        story.severity("low");
        assertThat(story.plan().reviews()).isEmpty();
        assertThat(story.publish()).isEmpty();
    }

    @Test
    void aListGivesALabelForEachItemAndComesBackWhole() {
        story.mappings.add(0, ValueMapping.of("tags", IssueField.LABELS, "*"));
        story.ticket.put("tags", new FieldValues(List.of("ui", "bug", "UI", "sev/low"), true, List.of(), null));
        PublishPlan plan = story.plan();
        assertThat(plan.requests()).containsExactly(List.of(add("bug"), add("sev/high"), add("ui")));
        story.publish();

        story.by("ann", remove("ui"), add("docs"));

        assertThat(story.plan().reviews()).containsExactly(new HumanValue("tags", List.of("bug", "docs"), true, "ann"));
        assertThat(story.changes).containsOnlyKeys("labels:tags");
    }

    @Test
    void componentsGoOneToARequestAndAListSetsOnePriority() {
        story.mappings.set(0, ValueMapping.of("parts", IssueField.COMPONENTS, "*"));
        story.mappings.add(ValueMapping.of("ranks", IssueField.PRIORITY, "*"));
        story.ticket.put("parts", new FieldValues(List.of("ui", "docs"), true, List.of(), null));
        story.ticket.put("ranks", new FieldValues(List.of("Low", "High"), true, List.of(), null));
        assertThat(story.plan().requests()).hasSize(3).startsWith(List.of(priority("Low")));
        story.publish();

        story.ticket.remove("parts");
        assertThat(story.publish())
                .extracting(write -> write.action().label())
                .containsExactly("remove_component", "remove_component");
    }

    @Test
    void aLabelIsNotAddedWhereItWouldDisplaceAnother() {
        story.mappings.set(0, new ValueMapping("severity", IssueField.LABELS, Map.of("high", "s::1", "low", "s::2")));
        List.of("s::1", "s::2", "s::9").forEach(name -> story.project.add(new ProjectValue(name, "", false, "s")));
        story.by("ann", add("bug"));
        story.publish();
        story.severity("low");
        assertThat(story.publish()).containsExactly(remove("s::1"), add("s::2"));

        story.by("ann", add("s::9"));
        story.severity("high");
        assertThat(story.publish()).containsExactly(remove("s::2"));
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true"})
    void aWriteInDoubtIsRepeatedOnlyIfItDidNotArrive(boolean arrived, boolean inHistory) {
        story.send(add("sev/high"), arrived, null, null);
        if (!inHistory) {
            story.history.clear();
        }

        PublishPlan plan = story.plan();

        assertThat(plan.settled()).singleElement().satisfies(settled -> {
            assertThat(settled.ok()).isEqualTo(arrived);
            assertThat(settled.kind()).isEqualTo(arrived ? null : FailureKind.INTERRUPTED);
        });
        assertThat(plan.writes()).hasSize(arrived ? 0 : 1);
        assertThat(plan.changes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ann, 1, false", "bot, 121, false", "bot, 120, true"})
    void theSameLabelFromAnotherAccountOrMuchLaterIsNotOurLostWrite(String actor, int secondsLater, boolean ours) {
        story.send(add("sev/high"), false, null, FailureKind.TIMEOUT);
        story.values.add(IssueValue.label("sev/high"));
        story.history.add(new IssueEvent(add("sev/high"), actor, story.now.plusSeconds(secondsLater)));

        PublishPlan plan = story.plan();

        assertThat(plan.settled().get(0).kind()).isEqualTo(ours ? null : FailureKind.TIMEOUT);
        assertThat(plan.reviews().isEmpty()).isEqualTo(ours);
    }

    @ParameterizedTest
    @CsvSource({"renamed, 1, true", "bot, 9000, true", "ann, 9000, false"})
    void aWriteThatIsDoneAccountsForItsEvent(String actor, int secondsLater, boolean ours) {
        story.publish();
        story.history.set(0, new IssueEvent(add("sev/high"), actor, story.now.plusSeconds(secondsLater)));

        assertThat(story.plan().changes().isEmpty()).isEqualTo(ours);
    }

    @ParameterizedTest
    @CsvSource({
        "REJECTED, 1, true",
        "UNAVAILABLE, 8, false",
        "UNAVAILABLE, 9, true",
        "AUTH, 20, false",
        "RATE_LIMITED, 20, false"
    })
    void failuresAreGivenUpOnAsAModelCallsAre(FailureKind kind, int times, boolean givenUp) {
        story.send(add("sev/low"), false, false, FailureKind.REJECTED);
        for (int i = 0; i < times; i++) {
            story.send(add("sev/high"), false, false, kind);
        }

        assertThat(story.plan().state()).isEqualTo(givenUp ? PublishState.FAILED : PublishState.WAITING);
        assertThat(story.plan().givenUp()).hasSize(givenUp ? 1 : 0);
        story.send(add("sev/high"), true, true, null);
        assertThat(story.recorded().hasGivenUp(add("sev/high"))).isFalse();
    }

    @Test
    void theLedgerAloneTellsWhetherALookIsNeeded() {
        story.comment = "Hello";
        assertThat(estimate().needsLook(true, false)).isTrue();
        assertThat(estimate().needsLook(false, true)).isFalse();
        story.publish();
        assertThat(estimate().needsLook(true, true)).isFalse();

        story.by("ann", add("sev/low"));
        assertThat(estimate().needsLook(false, true)).isTrue();
        assertThat(estimate().needsLook(true, false)).isFalse();
        story.send(add("bug"), false, null, null);
        assertThat(estimate().needsLook(false, false)).isTrue();
    }

    private PublishPlan estimate() {
        return story.rule().estimate(story.recorded(), story.now);
    }
}
