package dev.triage.trackers;

import dev.triage.standin.tracker.TrackerStandIn.Dialect;

class JiraDataCenterTrackerTest extends JiraContract {
    JiraDataCenterTrackerTest() {
        super(Dialect.JIRA_DATA_CENTER);
    }
}
