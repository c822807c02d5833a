package dev.triage.standin.tracker;

import static dev.triage.standin.tracker.TrackerCall.object;

import dev.triage.standin.tracker.StandInIssue.StandInComment;
import dev.triage.standin.tracker.StandInIssue.StandInEvent;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answers of Jira Cloud, or of Data Center. Times are in the account's zone. */
record JiraShapes(boolean cloud) {
    private static final int COMMENTS_IN_A_SEARCH = 2;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxx").withZone(ZoneOffset.ofHours(-7));

    static List<?> named(Collection<String> names) {
        return names.stream().map(name -> Map.of("name", name)).toList();
    }

    Object user(String name) {
        return cloud
                ? object("accountId", name, "accountType", name.endsWith("[bot]") ? "app" : "atlassian")
                : object("name", name);
    }

    Map<String, @Nullable Object> issue(StandInIssue issue) {
        Map<String, @Nullable Object> fields = object("summary", issue.title, "description", richText(issue.body));
        Object category = object("key", issue.closed ? "done" : "new");
        fields.put("status", object("name", issue.closed ? "Shipped" : "To Do", "statusCategory", category));
        fields.put("labels", issue.labels());
        fields.put("priority", named(issue.values("priority")).get(0));
        fields.put("components", named(issue.values("components")));
        fields.put("security", issue.confidential ? object("name", "Staff") : null);
        fields.put("created", time(issue.created));
        fields.put("updated", time(issue.updated));
        List<?> first = issue.comments.stream()
                .limit(COMMENTS_IN_A_SEARCH)
                .map(it -> comment(it, false))
                .toList();
        fields.put("comment", object("comments", first, "total", issue.comments.size()));
        return object("id", "" + issue.id, "key", (issue.moved ? "OTHER-" : "SHOP-") + issue.number, "fields", fields);
    }

    Object comment(StandInComment comment, boolean withProperties) {
        Map<String, @Nullable Object> json =
                object("id", "" + comment.id, "author", user(comment.author), "body", richText(comment.text));
        if (cloud) {
            json.put("jsdPublic", !comment.internal);
        } else if (withProperties) {
            json.put(
                    "properties",
                    List.of(object("key", "sd.public.comment", "value", object("internal", comment.internal))));
        }
        return json;
    }

    List<?> history(StandInIssue issue) {
        return issue.events.stream()
                .map(event -> object(
                        "author", user(event.actor()), "created", time(event.at()), "items", List.of(item(event))))
                .toList();
    }

    /** An entry for labels has all of them, before and after. */
    private static Object item(StandInEvent event) {
        boolean labels = event.field().equals("labels");
        String with = labels ? "old " + event.name() : event.name();
        String without = labels ? "old" : null;
        return object(
                "field", event.field().equals("components") ? "Component" : event.field(),
                "fromString", event.added() ? without : with,
                "toString", event.added() ? with : without);
    }

    private @Nullable Object richText(String text) {
        if (text.isEmpty() || !cloud) {
            return text.isEmpty() ? null : text;
        }
        Object paragraph = object("type", "paragraph", "content", List.of(object("type", "text", "text", text)));
        return object("type", "doc", "version", 1, "content", List.of(paragraph));
    }

    private static String time(Instant time) {
        return TIME.format(time);
    }
}
