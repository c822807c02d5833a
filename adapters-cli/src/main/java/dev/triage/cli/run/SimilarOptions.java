package dev.triage.cli.run;

import dev.triage.cli.common.OptionValues;
import dev.triage.domain.PromptContext;
import dev.triage.ports.in.RunSettings;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Which other reports the model is shown. */
final class SimilarOptions {
    private final RunSettings.Builder settings;

    SimilarOptions(RunSettings.Builder settings) {
        this.settings = settings;
    }

    @Option(
            names = "--duplicates",
            order = 25,
            fallbackValue = "true",
            description = "Show the model the five nearest earlier reports, and add duplicate_of to the ticket.")
    void duplicates(boolean duplicates) {
        settings.duplicates(duplicates);
    }

    @Option(
            names = "--examples",
            paramLabel = "N",
            order = 26,
            converter = ExamplesConverter.class,
            description = "Show the model the N nearest tickets that people have reviewed (default: 0).")
    void examples(int examples) {
        settings.examples(examples);
    }

    static final class ExamplesConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return OptionValues.between(0, PromptContext.MOST_EXAMPLES, text);
        }
    }
}
