package dev.triage.cli.query;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.eval.LabelMapping;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Measure how well a field of the tickets agrees with the labels that people gave.")
public final class EvalCommand implements Callable<Integer> {
    private static final int UNMAPPED_SHOWN = 12;

    private final Shell shell;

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

    @Mixin
    CommonOptions common = new CommonOptions();

    public EvalCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Map<String, String> fromFile = file == null ? null : LabelFile.read(shell.path(file), labelNames());
        Evaluation evaluation = Wiring.audit(common.database(shell)).read(ledger -> evaluate(ledger, fromFile));
        refuseIfMisleading(evaluation);
        if (fromFile != null && fromFile.size() > evaluation.labelled) {
            shell.say("Passed over " + Phrases.count(fromFile.size() - evaluation.labelled, "key") + " in " + file
                    + " that no report has, or several.");
        }
        if (common.format() == OutputFormat.TABLE) {
            new EvaluationText(evaluation, new TextPrinter(shell.out())).print();
        } else {
            evaluation.members().print(common.format(), shell.out());
        }
        return Stdout.finish(shell);
    }

    private List<String> labelNames() {
        if (label != null) {
            return List.of(label);
        }
        return field.equals("severity") ? List.of(field, "label", "priority") : List.of(field, "label");
    }

    private Evaluation evaluate(LedgerSnapshot ledger, @Nullable Map<String, String> fromFile) {
        TicketShape shape = TicketShape.of(ledger);
        shape.require(field);
        mapping.values().forEach(value -> shape.require(field, value.strip()));
        Evaluation evaluation = new Evaluation(field, shape.choices(field), mapping);
        List<String> names = labelNames().stream().map(LabelMapping::plain).toList();
        ledger.reports(Set.of()).forEach(report -> {
            String key = report.status().key();
            Optional<String> given = fromFile == null
                    ? names.stream()
                            .flatMap(name -> Stream.ofNullable(report.labels().get(name)))
                            .findFirst()
                    : Optional.ofNullable(fromFile.get(key))
                            .filter(it -> ledger.reportsWith(key).size() == 1);
            evaluation.add(report, given.orElse(null));
        });
        return evaluation;
    }

    /** A score on only those labels that happen to be spelt like a value would look as good as any other. */
    private void refuseIfMisleading(Evaluation evaluation) {
        if (evaluation.labelled == 0) {
            throw new InvalidInput(
                    file != null
                            ? "No key in " + file + " is that of one report. `" + common.suggest("list")
                                    + "` shows the keys."
                            : "No report has a label named " + labelNames().get(0)
                                    + ". Name another with --label (priority, severity, component, labels), or give --labels FILE.");
        }
        if (!evaluation.unmapped.isEmpty()) {
            List<Map.Entry<String, Long>> labels = evaluation.unmapped.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .limit(UNMAPPED_SHOWN)
                    .toList();
            throw new InvalidInput("These labels are not values of " + field + " ("
                    + String.join(", ", evaluation.choices) + "):\n"
                    + labels.stream()
                            .map(it -> "%9s %s\n".formatted(Phrases.number(it.getValue()), it.getKey()))
                            .collect(Collectors.joining())
                    + "Say what each means, as in --map "
                    + CommonOptions.quoted(labels.get(0).getKey() + "=VALUE")
                    + ",... With nothing after the =, a label is left out.");
        }
        if (evaluation.agreement.compared() == 0) {
            throw new InvalidInput(
                    "No labelled report has a ticket to compare. See `" + common.suggest("status") + "`.");
        }
    }
}
