package dev.triage.cli.publish;

import dev.triage.cli.render.Phrases;
import dev.triage.domain.FailureKind;
import dev.triage.domain.publish.Publication;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.ports.audit.PublicationEntry;
import dev.triage.ports.in.PublishSummary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What publishing came to, in words. */
public final class PublishText {
    private static final int MISSING_SHOWN = 10;

    private PublishText() {}

    public static List<String> of(PublishSummary summary, boolean dryRun) {
        List<String> lines = new ArrayList<>();
        if (summary.reviews() > 0) {
            lines.add("Values that people set in the tracker, " + (dryRun ? "to be " : "") + "stored as reviews: "
                    + Phrases.number(summary.reviews()) + ".");
        }
        if (summary.changed() + summary.failed() > 0) {
            lines.add((dryRun ? "Would change " : "Published to ")
                    + Phrases.count(summary.changed(), "issue")
                    + (summary.failed() > 0 ? "; " + Phrases.number(summary.failed()) + " failed." : "."));
        }
        if (summary.waiting() > 0) {
            lines.add(Phrases.count(summary.waiting(), "issue") + (summary.waiting() == 1 ? " waits" : " wait")
                    + " for the next `triage publish`.");
        }
        if (!summary.missing().isEmpty()) {
            lines.add("Not published, since the project has no such value: "
                    + names(summary.missing().keySet()) + ". Create them there, or change the settings.");
        }
        return lines;
    }

    /** Of a whole ledger. Empty if it has nothing to do with publishing. */
    public static Optional<String> of(Map<PublishState, Long> issues) {
        return Optional.of(Stream.of(PublishState.PUBLISHED, PublishState.WAITING, PublishState.FAILED)
                        .filter(issues::containsKey)
                        .map(state -> Phrases.number(issues.getOrDefault(state, 0L)) + " " + state.label())
                        .collect(Collectors.joining(", ")))
                .filter(counts -> !counts.isEmpty())
                .map(counts -> "Tickets in the tracker: " + counts + ".");
    }

    /** One write, for a report's history. */
    public static String of(PublicationEntry entry) {
        Publication publication = entry.publication();
        FailureKind kind = publication.kind();
        String failure =
                (kind == null ? "" : " (" + kind.label() + ")") + (entry.reason() == null ? "" : ": " + entry.reason());
        return publication.write().action().label()
                + publication.write().value().map(value -> " " + value.name()).orElse("")
                + ", in run " + entry.runId() + ": "
                + (publication.done() ? "ok" : (publication.inDoubt() ? "not confirmed yet" : "failed") + failure);
    }

    public static String names(Collection<IssueValue> values) {
        return values.stream().limit(MISSING_SHOWN).map(IssueValue::name).collect(Collectors.joining(", "))
                + (values.size() > MISSING_SHOWN ? " and " + (values.size() - MISSING_SHOWN) + " more" : "");
    }
}
