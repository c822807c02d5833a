package dev.triage.domain.eval;

import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.TextDigest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to ask the model, which a trial sets against others.
 *
 * @param examples how many reviewed tickets the model is shown
 */
public record TrialVariant(String model, Instructions instructions, int examples) {
    /** A text of null stands for the ledger's instructions. */
    public record Instructions(String name, @Nullable String text) {
        public static final Instructions CURRENT = new Instructions("current", null);
    }

    /** Each combination once. The first has the first of each list. */
    public static List<TrialVariant> combinations(
            List<String> models, List<Instructions> instructions, List<Integer> examples) {
        return models.stream()
                .flatMap(model -> instructions.stream()
                        .flatMap(text -> examples.stream().map(count -> new TrialVariant(model, text, count))))
                .distinct()
                .toList();
    }

    /** Stands for all that the model is sent. An answer that is stored under the same digest need not be paid for again. */
    public long digestOf(Task task, String backend, Request request) {
        return TextDigest.of(String.join("\0", backend, model, task.schema(), task.instructions(), request.prompt()));
    }
}
