package dev.triage.standin.tracker;

import static dev.triage.standin.tracker.TrackerCall.object;

import dev.triage.standin.tracker.StandInIssue.StandInComment;
import dev.triage.standin.tracker.StandInIssue.StandInEvent;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** GitHub's answers, with every member that its description requires. Gitea's are a part of them. */
record RepositoryShapes(StandInProject project, String site, boolean gitea) {
    private static final String LONG_AGO = Instant.EPOCH.toString();

    static int labelId(String name) {
        return name.hashCode() & Integer.MAX_VALUE;
    }

    Map<String, @Nullable Object> user(String login) {
        boolean bot = login.endsWith("[bot]");
        Map<String, @Nullable Object> user = entity(bot ? -2 : 1, "login", login, "type", bot ? "Bot" : "User");
        links(
                user,
                "avatar events followers following gists html organizations received_events repos starred subscriptions");
        user.put("site_admin", false);
        return fill(user, "gravatar_id", null);
    }

    Object account() {
        Map<String, @Nullable Object> user = user(StandInProject.ACCOUNT);
        user.put("user_view_type", "public");
        fill(user, "bio blog company email hireable location name", null);
        fill(user, "followers following public_gists public_repos", 0);
        return fill(user, "created_at updated_at", LONG_AGO);
    }

    Object repository() {
        Map<String, @Nullable Object> repository = entity(1, "name", "shop", "full_name", "acme/shop");
        repository.put("owner", user("acme"));
        repository.put("default_branch", "main");
        repository.put("permissions", object("admin", false, "pull", true, "push", project.mayWrite));
        links(
                repository,
                "archive assignees blobs branches collaborators comments commits compare contents contributors"
                        + " deployments downloads events forks git_commits git_refs git_tags hooks html issue_comment issue_events"
                        + " issues keys labels languages merges milestones notifications pulls releases stargazers statuses"
                        + " subscribers subscription tags teams trees clone git ssh svn");
        fill(repository, "description homepage language mirror_url license", null);
        fill(repository, "fork private has_projects has_wiki has_pages has_discussions archived disabled", false);
        fill(repository, "has_issues", true);
        fill(
                repository,
                "forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count"
                        + " network_count subscribers_count",
                0);
        return fill(repository, "pushed_at created_at updated_at", LONG_AGO);
    }

    Object label(String name) {
        Map<String, @Nullable Object> label = entity(labelId(name), "name", name, "color", "ededed", "default", false);
        if (gitea) {
            label.put("exclusive", name.startsWith("only/"));
        }
        return fill(label, "description archived_at archived_by", null);
    }

    Object labels(StandInIssue issue) {
        return issue.labels().stream().map(this::label).toList();
    }

    Object issue(StandInIssue issue) {
        Map<String, @Nullable Object> json = entity(issue.id, "number", issue.number, "title", issue.title);
        json.put("body", issue.body.isEmpty() ? null : issue.body);
        json.put("state", issue.closed ? "closed" : "open");
        json.put("html_url", page(issue));
        json.put("labels", labels(issue));
        json.put("comments", issue.comments.size());
        json.put("created_at", issue.created.toString());
        json.put("updated_at", issue.updated.toString());
        json.put("user", user("reporter"));
        json.put("locked", false);
        if (issue.pullRequest || gitea) {
            json.put("pull_request", issue.pullRequest ? links(object("url", site), "diff html patch") : null);
        }
        return fill(links(json, "comments events labels repository"), "assignee closed_at milestone", null);
    }

    Object comment(StandInIssue issue, StandInComment comment) {
        Map<String, @Nullable Object> json = entity(comment.id, "body", comment.text, "user", user(comment.author));
        json.put("html_url", page(issue) + "#issuecomment-" + comment.id);
        json.put("issue_url", site + "/acme/shop/issues/" + issue.number);
        json.put("created_at", comment.created.toString());
        json.put("updated_at", comment.updated.toString());
        return json;
    }

    Object event(StandInEvent event) {
        Map<String, @Nullable Object> json = entity(1, "created_at", event.at().toString());
        json.put("label", object("name", event.name(), "color", "ededed"));
        json.putAll(
                gitea
                        ? object("type", "label", "body", event.added() ? "1" : "", "user", user(event.actor()))
                        : object("event", event.added() ? "labeled" : "unlabeled", "actor", user(event.actor())));
        return fill(json, "commit_id commit_url performed_via_github_app", null);
    }

    private String page(StandInIssue issue) {
        return site + "/acme/shop/" + (issue.pullRequest ? "pull/" : "issues/") + issue.number;
    }

    private Map<String, @Nullable Object> entity(long id, @Nullable Object... members) {
        Map<String, @Nullable Object> json = object("id", id, "node_id", "N" + id, "url", site);
        json.putAll(object(members));
        return json;
    }

    private Map<String, @Nullable Object> links(Map<String, @Nullable Object> json, String names) {
        return fill(json, names.replace(" ", "_url ") + "_url", site);
    }

    private static Map<String, @Nullable Object> fill(
            Map<String, @Nullable Object> json, String names, @Nullable Object value) {
        Stream.of(names.split(" ")).forEach(name -> json.put(name, value));
        return json;
    }
}
