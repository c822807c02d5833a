package dev.triage.cli.run;

import dev.triage.cli.common.OptionValues;
import dev.triage.ports.in.RunSettings;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** How many calls this machine keeps in flight. */
final class ConcurrencyOptions {
    private final RunSettings.Builder settings;

    ConcurrencyOptions(RunSettings.Builder settings) {
        this.settings = settings;
    }

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            order = 50,
            converter = ConcurrencyConverter.class,
            description = "Calls in flight (default: the run finds it out).")
    void concurrency(int concurrency) {
        settings.concurrency(concurrency);
    }

    static final class ConcurrencyConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return OptionValues.between(1, RunSettings.MOST_CALLS_IN_FLIGHT, text);
        }
    }
}
