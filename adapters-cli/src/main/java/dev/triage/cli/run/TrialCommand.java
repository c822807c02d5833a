package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.common.OptionValues;
import dev.triage.cli.query.EvaluationOptions;
import dev.triage.cli.query.StandardOutput;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.eval.TrialComparison;
import dev.triage.domain.eval.TrialVariant;
import dev.triage.domain.eval.TrialVariant.Instructions;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.TrialRequest;
import dev.triage.ports.in.TrialResult;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Compare models, instructions or examples on a sample of the reports. Changes no ticket.")
public final class TrialCommand implements Callable<Integer> {
    private final CliEnvironment cli;
    private final RunSettings.Builder settings = RunSettings.builder();

    @Option(
            names = "--sample",
            paramLabel = "N",
            order = 10,
            converter = OptionValues.OneOrMore.class,
            description = "How many reports, the same ones each time (default: 200).")
    int sample = 200;

    @Option(names = "--model", paramLabel = "MODEL", order = 11, description = "A model to try. May repeat.")
    List<String> models = List.of(settings.build().model());

    @Option(
            names = "--instructions",
            paramLabel = "FILE",
            order = 12,
            description = "Instructions to try, or current for the ledger's (the default). May repeat.")
    List<String> instructions = List.of(Instructions.CURRENT.name());

    @Option(
            names = "--examples",
            paramLabel = "N",
            order = 13,
            converter = SimilarOptions.ExamplesConverter.class,
            description = "A number of reviewed tickets to show the model (default: 0). May repeat.")
    List<Integer> examples = List.of(0);

    @Mixin
    EvaluationOptions evaluation = new EvaluationOptions();

    @Mixin
    BackendOptions backend = new BackendOptions(settings);

    @Mixin
    MoneyOptions money = new MoneyOptions(settings);

    @Mixin
    RetryOptions retries = new RetryOptions(settings);

    @Mixin
    CommonOptions common = new CommonOptions();

    public TrialCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        List<TrialVariant> variants = TrialVariant.combinations(
                models, instructions.stream().map(this::instructions).toList(), examples);
        TrialRequest request = new TrialRequest(sample, variants, evaluation.request(cli));
        TrialResult result;
        try (RunMessages messages = new RunMessages(cli)) {
            result = common.useCases(cli).trials().run(request, settings.build(), messages);
        }
        if (result instanceof TrialResult.UnusableLabels unusable) {
            throw evaluation.refusal(unusable.evaluation(), request.evaluation(), common);
        }
        return print((TrialResult.Compared) result);
    }

    private Instructions instructions(String name) {
        return name.equals(Instructions.CURRENT.name())
                ? Instructions.CURRENT
                : new Instructions(name, TaskOptions.readInstructions(cli, name));
    }

    private int print(TrialResult.Compared trial) {
        TrialComparison comparison = trial.comparison();
        if (common.format() == OutputFormat.TABLE) {
            new TrialText(comparison, new TextPrinter(cli.out())).print();
        } else {
            TrialColumns.print(comparison, common.format(), cli.out());
        }
        cli.say("Run " + trial.runId() + " (trial). Cost: " + Phrases.dollars(trial.cost()) + "."
                + (trial.reused() == 0
                        ? ""
                        : " Answers that were stored already: " + Phrases.number(trial.reused()) + "."));
        if (trial.halt() != null) {
            cli.say(HaltAdvice.of(trial.halt()));
            return ExitCode.HALTED;
        }
        return StandardOutput.finish(cli);
    }
}
