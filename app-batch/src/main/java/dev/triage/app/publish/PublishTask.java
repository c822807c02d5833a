package dev.triage.app.publish;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.publish.FieldValues;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.publish.PublishingRule;
import dev.triage.domain.publish.ValueMapping;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.ports.out.CommentTemplate;
import dev.triage.ports.out.PublicationStore;
import dev.triage.ports.out.PublicationStore.PublishCandidate;
import dev.triage.ports.out.Tracker;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * The settings for publishing, with all that they need to make each ticket's rule.
 *
 * @param choices the schema's fields, each with the values that it or its items may have
 */
public record PublishTask(
        PublishSettings settings,
        Map<String, List<String>> choices,
        @Nullable CommentTemplate template) {
    private static final String DUPLICATE_OF = "duplicate_of";

    /** Refuses settings that name what no ticket has. */
    public void check() {
        Map<String, List<String>> fields = new LinkedHashMap<>(choices);
        fields.putIfAbsent(DUPLICATE_OF, List.of());
        settings.check(fields, template == null ? Set.of() : template.fields());
    }

    /** Refuses settings that name what the tracker's issues lack. */
    public void check(Tracker tracker) {
        for (ValueMapping mapping : settings.mappings()) {
            if (!tracker.fields().contains(mapping.target())) {
                throw new InvalidInput("The issues of " + tracker.url() + " have no field '"
                        + mapping.target().label() + "'. Publish '" + mapping.field() + "' as labels.");
            }
        }
    }

    /** The values that some ticket could call for, and that the project lacks. Free text could call for any. */
    public List<IssueValue> missingFrom(Tracker tracker) {
        return settings.mappings().stream()
                .flatMap(mapping -> Stream.concat(
                                choices.getOrDefault(mapping.field(), List.of()).stream(),
                                mapping.namedValues().stream())
                        .flatMap(value -> mapping.nameOf(value).stream()))
                .distinct()
                .filter(value -> tracker.find(value).isEmpty())
                .toList();
    }

    /** A duplicate counts only if it is an issue of the same project that everybody there may see. */
    PublishingRule ruleFor(PublishCandidate candidate, Tracker tracker, PublicationStore store) {
        Map<String, Object> ticket =
                JsonMapper.shared().readValue(candidate.ticket().json(), new TypeReference<>() {});
        Optional<String> original = Optional.ofNullable(
                        candidate.ticket().fields().get(DUPLICATE_OF))
                .flatMap(key -> store.openlyKnownAs(candidate.recorded().issue().project(), key));
        if (original.isEmpty()) {
            ticket.remove(DUPLICATE_OF);
        }
        Map<String, FieldValues> fields = new HashMap<>();
        for (ValueMapping mapping : settings.mappings()) {
            String field = mapping.field();
            Instant reviewedAt = Stream.concat(
                            Stream.ofNullable(candidate.reviewedAt().get(field)),
                            Stream.ofNullable(candidate.undoneAt()))
                    .max(Instant::compareTo)
                    .orElse(null);
            fields.put(
                    field,
                    new FieldValues(
                            ticket.containsKey(field) ? candidate.ticket().values(field) : List.of(),
                            ticket.get(field) instanceof List,
                            choices.getOrDefault(field, List.of()),
                            reviewedAt));
        }
        Map<String, String> links = original.map(
                        issue -> Map.of(DUPLICATE_OF, tracker.url().link(issue)))
                .orElse(Map.of());
        String comment = template == null ? null : template.render(ticket, links, tracker.markup());
        return new PublishingRule(settings.mappings(), fields, comment, tracker.markup(), tracker);
    }
}
