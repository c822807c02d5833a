package dev.triage.domain.tracker;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.LowerCaseEnum;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A project in a tracker, as a user names it.
 *
 * @param site the tracker's own address, with no slash at its end
 * @param project {@code owner/repository}, a GitLab path, or a Jira key
 */
public record TrackerUrl(TrackerKind kind, String site, String project) {
    private static final Pattern START = Pattern.compile("(?i)(?:([a-z]+)\\+)?(https?)://");
    private static final Pattern HOST_AND_PATH =
            Pattern.compile("((?:[\\w.-]+|\\[[\\p{XDigit}:]+])(?::(\\d{1,5}))?)(/[\\w./~-]*?)?/?(?:[?#].*)?");

    // Each takes the folder that the tracker is served from, and the project. A page of the project may follow.
    private static final Pattern REPOSITORY = Pattern.compile("(.*?)/([^/]+/[^/]+?)(?:\\.git|/issues)?");
    private static final Pattern GITHUB_REPOSITORY = Pattern.compile("()/([^/]+/[^/]+?)(?:\\.git|/issues)?");
    private static final Pattern GITLAB_PROJECT =
            Pattern.compile("()/((?:(?!-/)[^/]+/)+?(?!-/)[^/]+?)(?:\\.git|/-/issues|/-/work_items)?");
    private static final Pattern JIRA_PROJECT = Pattern.compile(
            "(.*?)(?:/jira/(?:software|servicedesk|core)(?:/c)?)?/(?:browse|projects)/([A-Za-z]\\w*)(?:/.*)?");

    /** Whether a path is meant as a tracker's address, valid or not. */
    public static boolean isUrl(String path) {
        return START.matcher(path).lookingAt();
    }

    /** A message never quotes the text, which may hold a token. */
    public static TrackerUrl parse(String text) {
        Matcher start = START.matcher(text);
        Matcher url = HOST_AND_PATH.matcher(start.lookingAt() ? text.substring(start.end()) : "");
        if (!url.matches() || (url.group(2) != null && Integer.parseInt(url.group(2)) > 65_535)) {
            throw new InvalidInput("A tracker's address looks like https://github.com/OWNER/REPOSITORY."
                    + " It holds no user name or token: those come from the environment.");
        }
        String host = lower(url.group(1)).replaceFirst("^www\\.(git(?:hub|lab)\\.com)$", "$1");
        TrackerKind kind = start.group(1) == null ? kindAt(host) : named(lower(start.group(1)));
        Matcher path = pathOf(kind).matcher(url.group(3) == null ? "" : url.group(3));
        if (!path.matches() || path.group(2).matches("(.*/)?\\.+(/.*)?")) {
            throw new InvalidInput("The address at " + host + " names no project. Its path should be " + example(kind));
        }
        boolean hosted = host.matches("git(hub|lab)\\.com|.*\\.atlassian\\.net");
        return new TrackerUrl(
                kind,
                (hosted ? "https" : lower(start.group(2))) + "://" + host + path.group(1),
                kind == TrackerKind.JIRA ? path.group(2).toUpperCase(Locale.ROOT) : lower(path.group(2)));
    }

    /** What links to one of the project's issues in a comment. */
    public String link(String issue) {
        return kind == TrackerKind.JIRA ? issue : "#" + issue;
    }

    /** One spelling for each project, which {@link #parse} reads back. */
    @Override
    public String toString() {
        boolean recognised = site.matches("https://(git(hub|lab)\\.com|[^/]*\\.atlassian\\.net)");
        return (recognised ? "" : kind.label() + "+") + site + (kind == TrackerKind.JIRA ? "/browse/" : "/") + project;
    }

    private static TrackerKind kindAt(String host) {
        if (host.endsWith(".atlassian.net")) {
            return TrackerKind.JIRA;
        }
        return switch (host) {
            case "github.com" -> TrackerKind.GITHUB;
            case "gitlab.com" -> TrackerKind.GITLAB;
            default ->
                throw new InvalidInput("Which tracker is at " + host
                        + "? Put its kind before the address: github+, gitlab+, jira+ or gitea+.");
        };
    }

    private static TrackerKind named(String kind) {
        try {
            return LowerCaseEnum.parse(TrackerKind.class, kind);
        } catch (IllegalArgumentException e) {
            throw new InvalidInput("Unknown tracker '" + kind + "'. The kinds are github, gitlab, jira and gitea.", e);
        }
    }

    private static Pattern pathOf(TrackerKind kind) {
        return switch (kind) {
            case GITHUB -> GITHUB_REPOSITORY;
            case GITEA -> REPOSITORY;
            case GITLAB -> GITLAB_PROJECT;
            case JIRA -> JIRA_PROJECT;
        };
    }

    private static String example(TrackerKind kind) {
        return switch (kind) {
            case GITHUB, GITEA -> "/OWNER/REPOSITORY.";
            case GITLAB -> "/GROUP/PROJECT.";
            case JIRA -> "/browse/KEY.";
        };
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
