package dev.triage.domain.publish;

import static dev.triage.domain.publish.IssueStory.US;
import static dev.triage.domain.publish.IssueStory.add;
import static dev.triage.domain.publish.IssueStory.remove;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PublishingPropertiesTest {
    /** Answers, reviews, people's edits with any account, and passes that die before, during or after any write. */
    @Property(seed = "16", tries = 1_000)
    void peopleWinOneCommentIsMadeAndTheRestFollowsTheTicket(@ForAll long seed) {
        Random random = new Random(seed);
        IssueStory story = new IssueStory();
        story.comment = "First";
        boolean peoples = false;
        for (int step = 0; step < 25; step++) {
            String value = random.nextBoolean() ? "low" : "high";
            int event = random.nextInt(10);
            if (event < 3) {
                story.severity(value);
                story.comment = value;
            } else if (event == 3) {
                story.review(value);
                peoples = false;
            } else if (event == 4) {
                String label = "sev/" + value;
                story.by(
                        random.nextBoolean() ? US : "ann",
                        story.values.contains(IssueValue.label(label)) ? remove(label) : add(label));
                peoples = true;
            } else {
                Set<IssueValue> before = Set.copyOf(story.values);
                pass(story, random);
                assertThat(!peoples || story.values.equals(before))
                        .as("a person's labels stay")
                        .isTrue();
            }
        }

        story.publish();

        assertThat(story.publish()).isEmpty();
        assertThat(story.rule().estimate(story.recorded(), story.now).needsLook(true, true))
                .isFalse();
        assertThat(story.comments)
                .singleElement()
                .satisfies(it -> assertThat(it.text()).startsWith(story.comment));
        if (!peoples) {
            assertThat(story.values)
                    .containsExactly(IssueValue.label(
                            "sev/" + story.ticket.get("severity").values().get(0)));
        }
    }

    private static void pass(IssueStory story, Random random) {
        List<IssueWrite> writes = story.plan().writes();
        for (IssueWrite write : writes) {
            if (random.nextInt(3) == 0) {
                story.send(write, random.nextBoolean(), null, null);
                return;
            }
            story.send(write, true, true, null);
        }
    }
}
