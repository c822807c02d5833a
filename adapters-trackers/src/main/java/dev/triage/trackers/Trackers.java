package dev.triage.trackers;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.http.Credential;
import java.util.Optional;

/** Makes the tracker for an address. Nothing is sent until it is used. */
public final class Trackers {
    private Trackers() {}

    /** Throws {@link InvalidInput} if the caller has no token for it. */
    public static HttpTracker open(TrackerUrl url, Caller caller, ClientTiming timing) {
        return switch (url.kind()) {
            case GITHUB -> new GitHubTracker(url, caller, timing);
            case GITLAB -> new GitLabTracker(url, caller, timing);
            case GITEA -> new GiteaTracker(url, caller, timing);
            case JIRA -> jira(url, caller, timing);
        };
    }

    /** Only Cloud takes a mail address with its token, which is how Cloud under another name is told from Data Center. */
    private static HttpTracker jira(TrackerUrl url, Caller caller, ClientTiming timing) {
        Credential token = Credential.bearer(caller, url, "JIRA_API_TOKEN");
        Optional<String> email = caller.variable("JIRA_EMAIL");
        if (email.isEmpty() && url.site().endsWith(".atlassian.net")) {
            throw new InvalidInput("JIRA_EMAIL is not set. Set it to the mail address that the token belongs to.");
        }
        return email.isPresent()
                ? new JiraCloudTracker(url, token.asPasswordOf(email.get()), timing)
                : new JiraDataCenterTracker(url, token, timing);
    }
}
