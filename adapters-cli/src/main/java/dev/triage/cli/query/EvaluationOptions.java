package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.eval.Evaluation;
import dev.triage.ports.in.EvaluationRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which field to compare with which labels: the options that {@code eval} and {@code trial} share. */
public final class EvaluationOptions {
    private static final int UNMAPPED_SHOWN = 12;

    @Option(names = "--field", paramLabel = "FIELD", order = 1, description = "The ticket's field (default: severity).")
    String field = "severity";

    @Option(
            names = "--label",
            paramLabel = "NAME",
            order = 2,
            description =
                    "The label to compare it with (default: the one of the same name; for severity, else priority).")
    @Nullable
    String label;

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            order = 3,
            description = "A table of keys and labels, in place of the reports' own.")
    @Nullable
    String file;

    @Option(
            names = "--map",
            paramLabel = "LABEL=VALUE",
            split = ",",
            order = 4,
            description = "As in Blocker=critical,Major=medium. LABEL= leaves one out, and * is any other.")
    Map<String, String> mapping = new LinkedHashMap<>();

    public EvaluationRequest request(CliEnvironment cli) {
        Path labelFile = file == null ? null : cli.path(file);
        if (labelFile != null && !Files.isRegularFile(labelFile)) {
            throw new InvalidInput("There is no file " + labelFile + " for --labels.");
        }
        return new EvaluationRequest(field, label, labelFile, mapping);
    }

    /** For an evaluation that has a flaw. */
    public InvalidInput refusal(Evaluation evaluation, EvaluationRequest request, CommonOptions common) {
        String why = switch (evaluation.flaw().orElseThrow()) {
            case NO_LABELS ->
                file != null
                        ? "No key in " + file + " is that of one report. `" + common.suggest("list")
                                + "` shows the keys."
                        : "No report has a label named " + request.labelNames().get(0)
                                + ". Name another with --label (priority, severity, component, labels), or give --labels FILE.";
            case UNMAPPED_LABELS -> unmappedLabels(evaluation);
            case NO_TICKETS ->
                evaluation.stale() > 0
                        ? "The labelled reports have only stale tickets, from an earlier schema or instructions. `"
                                + common.suggest("retry --stale") + "` redoes them."
                        : "No labelled report has a ticket to compare. See `" + common.suggest("status") + "`.";
        };
        return new InvalidInput(why);
    }

    private String unmappedLabels(Evaluation evaluation) {
        List<Map.Entry<String, Long>> labels = evaluation.unmapped().entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(UNMAPPED_SHOWN)
                .toList();
        return "These labels are not values of " + field + " (" + String.join(", ", evaluation.choices()) + "):\n"
                + labels.stream()
                        .map(it -> "%9s %s\n".formatted(Phrases.number(it.getValue()), it.getKey()))
                        .collect(Collectors.joining())
                + "Say what each means, as in --map "
                + CommonOptions.quoted(labels.get(0).getKey() + "=VALUE")
                + ",... With nothing after the =, a label is left out.";
    }
}
