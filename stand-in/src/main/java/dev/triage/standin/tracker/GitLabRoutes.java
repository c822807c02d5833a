package dev.triage.standin.tracker;

import static dev.triage.standin.tracker.StandInProject.ACCOUNT;
import static dev.triage.standin.tracker.TrackerCall.object;

import dev.triage.standin.tracker.StandInIssue.StandInComment;
import dev.triage.standin.tracker.StandInIssue.StandInEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** GitLab. A note by the author "system" is a system note. */
record GitLabRoutes(StandInProject project, String site) {
    private static final String PROJECT = "/api/v4/projects/acme%2Fshop";
    private static final String EFFECTS = "(?<!\\w)@\\w+|[#!&%$]\\d+|/issues/\\d+|(?m:^)/\\w+";

    void serve(TrackerCall call) {
        if (call.is("/api/v4", "GET /user")) {
            call.answer(200, user(ACCOUNT));
        } else if (call.is(PROJECT, "GET ")) {
            Object access =
                    object("project_access", object("access_level", project.mayWrite ? 20 : 10), "group_access", null);
            call.answer(200, object("path_with_namespace", "acme/shop", "permissions", access));
        } else if (call.is(PROJECT, "GET /labels")) {
            list(call, List.copyOf(project.labels), name -> object("name", name, "description", null));
        } else if (call.is(PROJECT, "GET /issues")) {
            Instant since = Instant.parse(call.query.getOrDefault("updated_after", Instant.EPOCH.toString()));
            List<StandInIssue> issues = project.changedSince(since).stream()
                    .filter(it -> !it.pullRequest)
                    .toList();
            list(call, sorted(call, issues), this::issue);
        } else if (call.is(PROJECT, "\\w+ /issues/(\\d+).*")) {
            StandInIssue issue = project.issues.get(Integer.parseInt(call.part(1)));
            if (issue != null && !issue.moved) {
                serve(call, issue, PROJECT + "/issues/" + issue.number);
            }
        }
    }

    private void serve(TrackerCall call, StandInIssue issue, String prefix) {
        if (call.is(prefix, "GET ")) {
            call.answer(200, issue(issue));
        } else if (call.is(prefix, "GET /resource_label_events")) {
            list(
                    call,
                    issue.events.stream()
                            .filter(it -> it.field().equals("labels"))
                            .toList(),
                    GitLabRoutes::event);
        } else if (call.is(prefix, "GET /notes")) {
            list(call, sorted(call, issue.comments), GitLabRoutes::note);
        } else if (call.is(prefix, "POST /notes")) {
            call.answer(201, note(issue.comment(ACCOUNT, text(call))));
        } else if (call.is(prefix, "PUT /notes/(\\d+)")) {
            issue.comments.stream()
                    .filter(it -> call.part(1).equals("" + it.id))
                    .forEach(comment -> {
                        issue.edit(comment, text(call));
                        call.answer(200, note(comment));
                    });
        } else if (call.is(prefix, "PUT ")) {
            if (project.mayWrite && !project.dropsWrites) {
                names(call, "remove_labels").forEach(label -> issue.remove("labels", label, ACCOUNT));
                names(call, "add_labels").forEach(label -> issue.add("labels", label, ACCOUNT));
                project.labels.addAll(names(call, "add_labels"));
            }
            call.answer(200, issue(issue));
        }
    }

    private Object issue(StandInIssue issue) {
        Map<String, @Nullable Object> json = object("id", issue.id, "iid", issue.number, "title", issue.title);
        json.put("description", issue.body);
        json.put("state", issue.closed ? "closed" : "opened");
        json.put("confidential", issue.confidential);
        json.put("labels", issue.labels());
        json.put("user_notes_count", issue.comments.size());
        json.put("web_url", site + "/acme/shop/-/issues/" + issue.number);
        json.put("created_at", issue.created.toString());
        json.put("updated_at", issue.updated.toString());
        return json;
    }

    private static Object note(StandInComment comment) {
        Map<String, @Nullable Object> json =
                object("id", comment.id, "body", comment.text, "internal", comment.internal);
        json.put("system", comment.author.equals("system"));
        json.put("author", user(comment.author));
        return json;
    }

    private static Object event(StandInEvent event) {
        Map<String, @Nullable Object> json = object("user", user(event.actor()), "label", object("name", event.name()));
        json.put("action", event.added() ? "add" : "remove");
        json.put("created_at", event.at().toString());
        return json;
    }

    private static Object user(String name) {
        return object("username", name.endsWith("[bot]") ? "project_7_bot_1f" : name);
    }

    private static List<String> names(TrackerCall call, String member) {
        return call.body.has(member) ? List.of(call.body.path(member).asString().split(",")) : List.of();
    }

    private static <T> List<T> sorted(TrackerCall call, List<T> oldestFirst) {
        List<T> items = new ArrayList<>(oldestFirst);
        if (!"asc".equals(call.query.get("sort"))) {
            Collections.reverse(items);
        }
        return items;
    }

    private <T> void list(TrackerCall call, List<T> all, Function<T, Object> shape) {
        int size = Math.min(project.largestPage, call.number("per_page", 20));
        call.answer(200, call.page(all, size).stream().map(shape).toList());
    }

    /** Carriage returns go before quick actions are looked for. */
    private String text(TrackerCall call) {
        String text = call.body.path("body").asString().replace("\r", "");
        project.noteEffects(text, EFFECTS);
        return text;
    }
}
