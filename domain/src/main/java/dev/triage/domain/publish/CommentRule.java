package dev.triage.domain.publish;

import dev.triage.domain.tracker.IssueDetails.IssueComment;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.WriteAction;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** An issue gets one comment, which is edited in place until a person edits or deletes it. */
record CommentRule(IssueRecord recorded, List<IssueComment> comments, String account) {
    private static final Pattern UNSTABLE = Pattern.compile("[\\s\\\\\\u200b]|&#92;");

    /** The comments that the issue has if nobody has touched ours. */
    static List<IssueComment> expected(IssueRecord recorded) {
        return last(recorded).stream()
                .map(last -> new IssueComment("", last.author(), last.write().detail()))
                .toList();
    }

    /** Trackers change white space and escapes as they store a text. */
    static boolean isSame(String one, String other) {
        return UNSTABLE.matcher(one)
                .replaceAll("")
                .equals(UNSTABLE.matcher(other).replaceAll(""));
    }

    /** Our comment, if it is as we left it. */
    Optional<IssueComment> ours() {
        return last(recorded)
                .flatMap(last -> comments.stream()
                        .filter(comment -> comment.author().equals(last.author())
                                && isSame(comment.text(), last.write().detail()))
                        .findFirst());
    }

    /** A signed comment of our account that is not on record is another ledger's, and there is to be no second. */
    boolean isTakenOver() {
        return last(recorded).isPresent()
                ? ours().isEmpty()
                : comments.stream()
                        .anyMatch(comment -> comment.author().equals(account) && Markup.isSigned(comment.text()));
    }

    /** Nothing is ever deleted, so a comment that has nothing left to say says that. */
    Optional<IssueWrite> write(String wanted, Markup markup) {
        if (last(recorded).isEmpty()) {
            return Optional.of(new IssueWrite(WriteAction.ADD_COMMENT, wanted)).filter(write -> !wanted.isEmpty());
        }
        String text = wanted.isEmpty() ? markup.comment("This no longer applies.") : wanted;
        return ours().filter(comment -> !isSame(comment.text(), text))
                .map(comment -> new IssueWrite(WriteAction.EDIT_COMMENT, text));
    }

    private static Optional<Publication> last(IssueRecord recorded) {
        return recorded.publications().stream()
                .filter(publication ->
                        publication.done() && publication.write().value().isEmpty())
                .reduce((earlier, later) -> later);
    }
}
