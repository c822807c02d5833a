package dev.triage.app.query;

import dev.triage.domain.eval.Evaluation;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The reports of a trial, with people's labels.
 *
 * @param newEvaluation makes an empty one, for the field and the mapping that were asked for
 * @param choiceFields the ticket's enums and booleans
 */
public record LabelledSample(
        List<LabelledReport> reports, Supplier<Evaluation> newEvaluation, List<String> choiceFields) {
    public record LabelledReport(
            long id, String key, String title, @Nullable String label) {}
}
