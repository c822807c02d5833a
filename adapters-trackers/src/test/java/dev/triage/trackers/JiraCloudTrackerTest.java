package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class JiraCloudTrackerTest extends JiraContract {
    JiraCloudTrackerTest() {
        super(Dialect.JIRA_CLOUD);
    }

    @Test
    void theSchemaRefusesAnEmptyTextNode() {
        assumeTrue(ApiDescriptions.ADF_FILE != null);
        String document = """
                {"type":"doc","version":1,"content":[{"type":"paragraph","content":[{"type":"text","text":""}]}]}""";

        assertThatThrownBy(
                        () -> ApiDescriptions.checkDocument(JsonMapper.shared().readTree(document)))
                .isInstanceOf(AssertionError.class);
    }
}
