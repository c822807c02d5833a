package dev.triage.domain.intake;

import dev.triage.domain.ReportText;
import java.util.List;
import java.util.Map;

/**
 * A report's text before it was masked. It serves to recognise the report, and is never stored or sent.
 *
 * @param parts the text of each column that the record has, even an empty one, by a name of letters and digits
 * @param comments people's comments, which the part {@link #COMMENTS} holds together
 */
public record UnmaskedText(String title, String body, Map<String, String> parts, List<String> comments) {
    public static final String TITLE = "title";

    /** The description alone, without the steps and results that follow it in the body. */
    public static final String DESCRIPTION = "body";

    public static final String COMMENTS = "comment";

    /** For a text that was not made from columns. */
    public static UnmaskedText of(ReportText text) {
        return new UnmaskedText(
                text.title(), text.body(), Map.of(TITLE, text.title(), DESCRIPTION, text.body()), List.of());
    }

    @Override
    public String toString() {
        return "UnmaskedText";
    }
}
