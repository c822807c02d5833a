package dev.triage.standin.tracker;

import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;

/** An issue of a {@link StandInProject}. Its fields are "labels", "priority" and "components". */
public final class StandInIssue {
    private static final AtomicLong IDS = new AtomicLong(1_000);

    public final long id = IDS.incrementAndGet();
    public final int number;
    public final Instant created;
    public final List<StandInEvent> events = new ArrayList<>();
    public final List<StandInComment> comments = new ArrayList<>();
    public String title;
    public String body;
    public Instant updated;
    public boolean closed;
    public boolean confidential;
    public boolean pullRequest;
    public boolean moved;

    private final InstantSource clock;
    private final Map<String, Set<String>> values =
            Map.of("labels", new TreeSet<>(), "priority", new TreeSet<>(), "components", new TreeSet<>());

    public record StandInEvent(String field, String name, boolean added, String actor, Instant at) {}

    public static final class StandInComment {
        public final long id = IDS.incrementAndGet();
        public final String author;
        public final Instant created;
        public Instant updated;
        public String text;
        public boolean internal;

        StandInComment(String author, String text, Instant at) {
            this.author = author;
            this.text = text;
            this.created = at;
            this.updated = at;
        }
    }

    StandInIssue(int number, String title, String body, InstantSource clock) {
        this.number = number;
        this.title = title;
        this.body = body;
        this.clock = clock;
        this.created = now();
        this.updated = created;
    }

    public Set<String> values(String field) {
        return values.getOrDefault(field, Set.of());
    }

    public Set<String> labels() {
        return values("labels");
    }

    public void add(String field, String name, String actor) {
        if (field.equals("priority") && !values(field).contains(name)) {
            values(field).clear();
        }
        if (values(field).add(name)) {
            events.add(new StandInEvent(field, name, true, actor, touch()));
        }
    }

    public boolean remove(String field, String name, String actor) {
        return values(field).remove(name) && events.add(new StandInEvent(field, name, false, actor, touch()));
    }

    public StandInComment comment(String author, String text) {
        StandInComment comment = new StandInComment(author, text, touch());
        comments.add(comment);
        return comment;
    }

    /** As on Gitea, this leaves the issue's own time alone. */
    public void edit(StandInComment comment, String text) {
        comment.text = text;
        comment.updated = now();
    }

    public Instant touch() {
        updated = now();
        return updated;
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }
}
