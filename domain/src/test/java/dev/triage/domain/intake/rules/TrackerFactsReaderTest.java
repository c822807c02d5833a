package dev.triage.domain.intake.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceComment;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TrackerFacts;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackerFactsReaderTest {
    private final RulesFixture rules = new RulesFixture();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Status=Resolved;Resolution=Fixed | true
            Status=Patch Available;Resolution= | false
            Status=Shipped;Resolution=Unresolved | false
            Status=Shipped;Resolution=Fixed | true
            Status=Reopened;Resolution=Fixed | false
            Status=Shipped;Status Category=Done | true
            Status=Resolved;Status Category=In Progress | false
            fields.status.name=Fertig;fields.status.statusCategory.key=indeterminate | false
            state=CLOSED | true
            state=opened;closed_at=2024-01-01 | false
            status=RESOLVED;is_open=true | false
            status=PARKED;is_open=false | true
            bug_status=ASSIGNED;resolution= --- | false
            fields.System.State=Removed | true
            Status=Shipped;Completed=2024-01-01;Canceled= | true
            Status=Shipped;Completed=;Canceled=2024-01-01 | true
            status=solved | true
            status=hold | false
            status.name=Resolved;status.is_closed=false | false
            ステータス=終了 | true
            状態=処理済み | true
            状態=処理中 | false
            status.name=acknowledged;resolution.name=open | false
            Resolution=Ask the vendor for a new driver | false
            Resolution=Ask the vendor for new drivers | true
            priority=High |
            """)
    void closed(String fields, Boolean closed) {
        assertThat(facts(fields).closed()).isEqualTo(closed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            confidential=true | true
            Confidential=No | false
            Security Level=Staff only | true
            Security Level= | false
            Security Level=None | false
            fields.security.name=Internal | true
            groups=core-security | true
            is_private=true | true
            プライベート=はい | true
            View Status=private | true
            View Status=public | false
            status=open |
            """)
    void confidential(String fields, Boolean confidential) {
        assertThat(facts(fields).confidential()).isEqualTo(confidential);
    }

    @Test
    void theBestNameThatHasAValueCounts() {
        assertThat(facts("State=CA;Status=In Review;Created=30/Sep/21 17:20;Issue id=10017;Issue key=SHOP-17"))
                .isEqualTo(new TrackerFacts("In Review", false, null, Instant.parse("2021-09-30T17:20:00Z"), "10017"));
        assertThat(facts("Status=;State=Active;State=Closed").status()).isEqualTo("Active");
        assertThat(facts("Status=" + "x".repeat(100)).status()).hasSize(100);
        assertThat(facts("Status=" + "x".repeat(101) + ";Created=soon;id=4")).isEqualTo(TrackerFacts.NONE);
    }

    @Test
    void whatASourceSaysOutrightComesFirst() {
        TrackerFacts said = new TrackerFacts("Parked", true, true, Instant.EPOCH, "9");
        SourceRecord record = SourceRecord.of(Map.of("title", "t", "status", "open", "confidential", "no"));

        assertThat(((Report) rules.rules.apply(record.with(said).from(RulesFixture.ORIGIN))).facts())
                .isEqualTo(said);
    }

    @Test
    void onlyPeoplesCommentsAreRead() {
        SourceRecord record = SourceRecord.of("1", "t", "b")
                .withComments(Stream.of(SourceComment.CommentKind.values())
                        .map(kind -> new SourceComment("by " + kind, kind))
                        .toList());

        assertThat(((Report) rules.rules.apply(record)).text().details()).isEqualTo("Comment: by PERSON");
    }

    private TrackerFacts facts(String fields) {
        return rules.report(("title=t;" + fields).split("[=;]", -1)).facts();
    }
}
