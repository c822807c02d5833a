package dev.triage.trackers;

import dev.triage.domain.FailureKind;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.out.Tracker;
import dev.triage.ports.out.TrackerException;
import dev.triage.trackers.http.TrackerClient;
import dev.triage.trackers.read.IssueFeed;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What the trackers share beyond the client. A subclass holds its routes and the shapes of its answers. */
public abstract class HttpTracker implements Tracker, IssueFeed {
    protected final TrackerUrl url;
    protected final TrackerClient client;
    private final Map<IssueField, List<ProjectValue>> values = new EnumMap<>(IssueField.class);
    private @Nullable TrackerAccess access;

    protected HttpTracker(TrackerUrl url, TrackerClient client) {
        this.url = url;
        this.client = client;
    }

    protected abstract TrackerAccess fetchAccess();

    protected abstract List<ProjectValue> fetchValues(IssueField field);

    protected abstract Optional<IssueDetails> fetchIssue(String issue);

    /** Makes the changes, and returns the values that the tracker then shows. */
    protected abstract Set<IssueValue> change(String issue, List<IssueWrite> writes);

    /** Adds a comment, or edits the one with the id. Returns whether the answer shows it. */
    protected abstract boolean comment(String issue, @Nullable String id, String text);

    @Override
    public final TrackerUrl url() {
        return url;
    }

    @Override
    public Markup markup() {
        return Markup.MARKDOWN;
    }

    @Override
    public Set<IssueField> fields() {
        return Set.of(IssueField.LABELS);
    }

    @Override
    public final TrackerAccess access() {
        if (access == null) {
            access = fetchAccess();
        }
        return access;
    }

    @Override
    public final Instant trackerTime() {
        access();
        return client.trackerTime();
    }

    @Override
    public final List<ProjectValue> all(IssueField field) {
        return fields().contains(field) ? values.computeIfAbsent(field, this::fetchValues) : List.of();
    }

    /** A token that has lost the whole project must not make every issue look deleted. */
    @Override
    public final Optional<IssueDetails> look(String issue) {
        access();
        Optional<IssueDetails> found = unlessGone(() -> fetchIssue(issue)).flatMap(details -> details);
        if (found.isEmpty()) {
            access = fetchAccess();
        }
        return found;
    }

    @Override
    public final List<IssueWrite> write(String issue, List<IssueWrite> writes, @Nullable String commentId) {
        access();
        try {
            if (writes.get(0).value().isEmpty()) {
                return comment(issue, commentId, writes.get(0).detail()) ? writes : List.of();
            }
            Set<IssueValue> after = change(issue, writes);
            return writes.stream().filter(write -> write.showsIn(after)).toList();
        } catch (TrackerException e) {
            // Somebody removed the label, the comment or the issue since we looked. The next look shows which.
            throw isGone(e) ? new TrackerException(FailureKind.UNKNOWN, e.status(), e.reason()) : e;
        }
    }

    @Override
    public final void close() {
        client.close();
    }

    /** The project's own description. It is where a wrong address or a token without access shows. */
    protected final JsonNode project(String route) {
        try {
            return client.get(route).body();
        } catch (TrackerException e) {
            throw isGone(e) ? notFound() : e;
        }
    }

    protected final TrackerException notFound() {
        return new TrackerException(
                FailureKind.SETUP,
                0,
                "There is no project at " + url + ", or it has moved, or the token may not see it.");
    }

    protected static <T> Optional<T> unlessGone(Supplier<T> request) {
        try {
            return Optional.of(request.get());
        } catch (TrackerException e) {
            if (isGone(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** For what a tracker shows to some tokens only. */
    protected final Optional<JsonNode> ifAllowed(Supplier<JsonNode> request) {
        try {
            return unlessGone(request);
        } catch (TrackerException e) {
            if (e.status() == 403 && e.kind() == FailureKind.AUTH) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** The fields are named as in the tracker's exports, so that the two give one report. */
    protected final SourceRecord sourceRecord(
            TrackerIssue issue, TrackerFacts facts, Instant updatedAt, List<RecordField> fields) {
        List<RecordField> all = new ArrayList<>(fields);
        all.add(new RecordField("updated at", updatedAt.toString()));
        issue.values().stream()
                .map(value -> new RecordField(value.field().label(), value.name()))
                .sorted((one, other) -> one.value().compareTo(other.value()))
                .forEach(all::add);
        return new SourceRecord(0, all, RecordShape.LISTED, new RecordOrigin(url.toString(), null, updatedAt))
                .with(facts.about(issue));
    }

    protected final IssueEvent event(IssueValue value, boolean added, String actor, JsonNode time) {
        return new IssueEvent(
                added ? IssueWrite.add(value) : IssueWrite.remove(value), actor, client.toOurClock(time(time)));
    }

    /** Labels come as names, or as objects that have one. */
    protected final Set<IssueValue> values(IssueField field, JsonNode list) {
        return client.items(list).stream()
                .map(item -> new IssueValue(field, text(item.isObject() ? item.path("name") : item)))
                .collect(Collectors.toSet());
    }

    /** Jira leaves the colon out of a time's zone. */
    protected final Instant time(JsonNode time) {
        try {
            return OffsetDateTime.parse(text(time).replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2"))
                    .toInstant();
        } catch (DateTimeParseException e) {
            throw client.unexpected("no time where one belongs");
        }
    }

    /** An id from an answer goes into routes, so it must be no more than an id. */
    protected final String id(JsonNode id) {
        if (!text(id).matches("[\\w-]{1,100}")) {
            throw client.unexpected("no id where one belongs");
        }
        return text(id);
    }

    protected static String text(JsonNode value) {
        return value.isValueNode() && !value.isNull() ? value.asString() : "";
    }

    protected static RecordField field(String name, JsonNode value) {
        return new RecordField(name, text(value));
    }

    private static boolean isGone(TrackerException e) {
        return e.status() == 301 || e.status() == 307 || e.status() == 404 || e.status() == 410;
    }
}
