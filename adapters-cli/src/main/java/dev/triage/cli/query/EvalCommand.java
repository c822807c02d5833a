package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.eval.Evaluation;
import dev.triage.ports.in.EvaluationRequest;
import dev.triage.ports.in.EvaluationResult;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Measure how well a field of the tickets agrees with the labels that people gave.")
public final class EvalCommand implements Callable<Integer> {

    private final CliEnvironment cli;

    @Mixin
    EvaluationOptions options = new EvaluationOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public EvalCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        EvaluationRequest request = options.request(cli);
        EvaluationResult result = common.useCases(cli).queries().evaluate(request);
        Evaluation evaluation = result.evaluation();
        if (evaluation.flaw().isPresent()) {
            throw options.refusal(evaluation, request, common);
        }
        if (result.unmatchedKeys() > 0) {
            cli.say("Passed over " + Phrases.count(result.unmatchedKeys(), "key") + " in " + options.file
                    + " that no report has, or several.");
        }
        if (common.format() == OutputFormat.TABLE) {
            new EvaluationText(result, new TextPrinter(cli.out())).print();
        } else {
            ScriptValues.of(result).print(common.format(), cli.out());
        }
        return StandardOutput.finish(cli);
    }
}
