package dev.triage.standin.tracker;

import static dev.triage.standin.tracker.StandInProject.ACCOUNT;

import dev.triage.standin.tracker.StandInIssue.StandInComment;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** GitHub Enterprise Server, or Gitea. */
final class RepositoryRoutes {
    private static final String EFFECTS = "(?<!\\w)@\\w+|#\\d+|(?i:gh)-\\d+|/issues/\\d+";

    private final StandInProject project;
    private final RepositoryShapes shapes;
    private final boolean gitea;
    private final String api;
    private final String repository;

    RepositoryRoutes(StandInProject project, String site, boolean gitea) {
        this.project = project;
        this.shapes = new RepositoryShapes(project, site, gitea);
        this.gitea = gitea;
        this.api = gitea ? "/api/v1" : "/api/v3";
        this.repository = api + "/repos/acme/shop";
    }

    void serve(TrackerCall call) {
        Instant since = Instant.parse(call.query.getOrDefault("since", Instant.EPOCH.toString()));
        if (call.is(api, "GET /user")) {
            call.answer(200, shapes.account());
        } else if (call.is(repository, "GET ")) {
            call.answer(200, shapes.repository());
        } else if (call.is(repository, "GET /labels")) {
            list(call, List.copyOf(project.labels), shapes::label);
        } else if (call.is(repository, "GET /issues")) {
            call.answer(
                    200,
                    call.page(issues(call, since), pageSize(call)).stream()
                            .map(shapes::issue)
                            .toList());
        } else if (call.is(repository, "GET /issues/comments")) {
            list(
                    call,
                    comments()
                            .filter(each -> !each.getValue().updated.isBefore(since))
                            .toList(),
                    each -> shapes.comment(each.getKey(), each.getValue()));
        } else if (call.is(repository, "PATCH /issues/comments/(\\d+)")) {
            comments()
                    .filter(each -> call.part(1).equals("" + each.getValue().id))
                    .forEach(each -> {
                        each.getKey().edit(each.getValue(), text(call));
                        call.answer(200, shapes.comment(each.getKey(), each.getValue()));
                    });
        } else if (call.is(repository, "\\w+ /issues/(\\d+).*")) {
            StandInIssue issue = project.issues.get(Integer.parseInt(call.part(1)));
            if (issue == null) {
                call.refuse(gitea ? 404 : 410, "This issue was deleted");
            } else if (issue.moved) {
                call.refuse(gitea ? 404 : 301, "Moved Permanently", "Location", "/api/v3/repos/acme/other/issues/1");
            } else {
                serve(call, issue, repository + "/issues/" + issue.number);
            }
        }
    }

    private void serve(TrackerCall call, StandInIssue issue, String prefix) {
        if (call.is(prefix, "GET ")) {
            call.answer(200, shapes.issue(issue));
        } else if (call.is(prefix, gitea ? "GET /timeline" : "GET /events")) {
            list(
                    call,
                    issue.events.stream()
                            .filter(it -> it.field().equals("labels"))
                            .toList(),
                    shapes::event);
        } else if (call.is(prefix, "GET /comments")) {
            List<StandInComment> shown = gitea ? issue.comments : call.page(issue.comments, pageSize(call));
            call.answer(
                    200,
                    shown.stream()
                            .map(comment -> shapes.comment(issue, comment))
                            .toList());
        } else if (call.is(prefix, "POST /comments")) {
            call.answer(201, shapes.comment(issue, issue.comment(ACCOUNT, text(call))));
        } else if (!project.mayWrite) {
            call.refuse(403, "Resource not accessible by personal access token");
        } else if (call.is(prefix, "POST /labels")) {
            call.body.path("labels").forEach(label -> add(issue, label.asString()));
            call.answer(200, shapes.labels(issue));
        } else if (call.is(prefix, "DELETE /labels/(.+)")) {
            List.copyOf(issue.labels()).stream()
                    .filter(name -> call.part(1).equals(gitea ? "" + RepositoryShapes.labelId(name) : name))
                    .forEach(name -> {
                        issue.remove("labels", name, ACCOUNT);
                        call.answer(gitea ? 204 : 200, gitea ? null : shapes.labels(issue));
                    });
        }
    }

    /** GitHub creates a missing label, and Gitea ignores it. */
    private void add(StandInIssue issue, String label) {
        if (!project.dropsWrites && (!gitea || project.labels.contains(label))) {
            project.labels.add(label);
            issue.add("labels", label, ACCOUNT);
        }
    }

    private List<StandInIssue> issues(TrackerCall call, Instant since) {
        Stream<StandInIssue> issues = project.changedSince(since).stream()
                .filter(issue -> !issue.closed || "all".equals(call.query.get("state")))
                .filter(issue -> !issue.pullRequest || !gitea || !"issues".equals(call.query.get("type")));
        boolean inOrder =
                !gitea && "updated".equals(call.query.get("sort")) && "asc".equals(call.query.get("direction"));
        return (inOrder ? issues : issues.sorted(Comparator.comparingInt(issue -> -issue.number))).toList();
    }

    private Stream<Map.Entry<StandInIssue, StandInComment>> comments() {
        return project.issues.values().stream()
                .flatMap(issue -> issue.comments.stream().map(comment -> Map.entry(issue, comment)));
    }

    private <T> void list(TrackerCall call, List<T> all, Function<T, Object> shape) {
        call.answer(200, call.page(all, pageSize(call)).stream().map(shape).toList());
        if (gitea) {
            call.replyHeaders.remove("Link");
        }
    }

    private int pageSize(TrackerCall call) {
        return Math.min(
                project.largestPage, gitea ? Math.min(50, call.number("limit", 30)) : call.number("per_page", 30));
    }

    private String text(TrackerCall call) {
        String text = call.body.path("body").asString();
        project.noteEffects(text, EFFECTS);
        return text;
    }
}
