package dev.triage.domain.publish;

import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.WriteAction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells our writes from other people's. Each write on record accounts for one event of the history, and every other event is
 * somebody else's, even if the token's own account made it.
 */
final class Authorship {
    /** A write reaches the history within this time of its being recorded, or never. */
    private static final Duration IN_FLIGHT = Duration.ofMinutes(2);

    private final IssueDetails details;
    private final List<IssueEvent> others;
    private final List<Publication> settled = new ArrayList<>();
    private final List<Publication> publications = new ArrayList<>();

    Authorship(IssueDetails details, List<Publication> recorded) {
        this.details = details;
        this.others = new ArrayList<>(details.history());
        for (Publication done : recorded.stream().filter(Publication::done).toList()) {
            account(done, event -> isByAuthor(event, done) || isInFlight(event, done));
        }
        for (Publication publication : recorded) {
            Publication known = publication.inDoubt() ? publication.settled(arrived(publication)) : publication;
            publications.add(known);
            if (publication.inDoubt()) {
                settled.add(known);
            }
        }
    }

    /** The events that are not ours, oldest first. */
    List<IssueEvent> others() {
        return others;
    }

    /** All of them, with none in doubt. */
    List<Publication> publications() {
        return publications;
    }

    List<Publication> settled() {
        return settled;
    }

    private boolean arrived(Publication doubtful) {
        if (doubtful.write().value().isEmpty()) {
            return details.comments().stream()
                    .filter(comment -> comment.author().equals(doubtful.author()))
                    .anyMatch(comment -> doubtful.write().action() == WriteAction.ADD_COMMENT
                            ? Markup.isSigned(comment.text())
                            : CommentRule.isSame(
                                    comment.text(), doubtful.write().detail()));
        }
        if (account(doubtful, event -> isByAuthor(event, doubtful) && isInFlight(event, doubtful))) {
            return true;
        }
        // A history may lag behind the issue.
        return doubtful.write().showsIn(details.issue().values())
                && others.stream().noneMatch(event -> event.change().equals(doubtful.write()));
    }

    /** Takes the write's own event, if there is one, from the others. */
    private boolean account(Publication publication, Predicate<IssueEvent> possible) {
        return others.stream()
                .filter(event -> event.change().equals(publication.write()) && possible.test(event))
                .min(Comparator.comparing(event -> timeBetween(event, publication)))
                .map(others::remove)
                .orElse(false);
    }

    private static boolean isByAuthor(IssueEvent event, Publication publication) {
        return event.actor().equals(publication.author());
    }

    private static boolean isInFlight(IssueEvent event, Publication publication) {
        return timeBetween(event, publication).compareTo(IN_FLIGHT) <= 0;
    }

    private static Duration timeBetween(IssueEvent event, Publication publication) {
        return Duration.between(publication.at(), event.at()).abs();
    }
}
