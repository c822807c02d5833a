package dev.triage.ports.out;

import dev.triage.domain.tracker.Markup;
import java.util.Map;
import java.util.Set;

/** The template of the comment on an issue. */
public interface CommentTemplate {
    /** The ticket's fields that it names outside its sections. */
    Set<String> fields();

    /**
     * The signed comment, or nothing if the template comes out blank. Every text in the ticket is made inert.
     *
     * @param ticket as JSON would be read: maps, lists, texts, numbers and booleans
     * @param links by field, texts that replace the ticket's and are trusted
     */
    String render(Map<String, ?> ticket, Map<String, String> links, Markup markup);
}
