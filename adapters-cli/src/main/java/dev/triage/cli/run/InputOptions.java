package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.ReportInput;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How files are read. */
final class InputOptions {
    @Option(
            names = "--source",
            paramLabel = "NAME",
            order = 10,
            description = "The tracker that the files are from. Within one source, one key is one report.")
    @Nullable
    String source;

    @Option(names = "--id-field", paramLabel = "NAME", order = 11, description = "The column or field with the id.")
    @Nullable
    String idField;

    @Option(names = "--title-field", paramLabel = "NAME", order = 12, description = "The one with the title.")
    @Nullable
    String titleField;

    @Option(names = "--body-field", paramLabel = "NAME", order = 13, description = "One with the body. May repeat.")
    List<String> bodyFields = new ArrayList<>();

    @Option(
            names = "--skip",
            paramLabel = "KINDS",
            order = 14,
            description =
                    "Make no call for reports that are closed, confidential, or both with a comma; or none. Default: closed for trackers, none for files.")
    List<String> skip = new ArrayList<>();

    @Option(
            names = "--mask",
            paramLabel = "PATTERN",
            order = 15,
            description = "Mask this too, beside credentials: a regular expression, or email. May repeat.")
    List<String> mask = new ArrayList<>();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = 16,
            description = "The files' encoding, such as windows-1250 or Shift_JIS. Default: detected for each file.")
    @Nullable
    String encoding;

    ReportInput of(List<String> paths, CliEnvironment cli) {
        if (paths.contains("")) {
            throw new InvalidInput("A path is empty. Give a file, a folder, or - for standard input.");
        }
        if (paths.stream().anyMatch(TrackerUrl::isUrl)) {
            if (!paths.stream().allMatch(TrackerUrl::isUrl)) {
                throw new InvalidInput("Give files or trackers, not both. Read the files in a run of their own.");
            }
            return new ReportInput.TrackerInput(
                    paths.stream().map(TrackerUrl::parse).toList(),
                    new IntakeOptions(source, null, null, List.of(), skipped(), mask));
        }
        return new ReportInput.FileInput(
                paths,
                cli.in(),
                new IntakeOptions(source, idField, titleField, bodyFields, skipped(), mask),
                charset());
    }

    private @Nullable Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding);
        } catch (IllegalArgumentException unknown) {
            throw new InvalidInput(
                    "--encoding takes a name such as UTF-8, windows-1252 or Shift_JIS; not \"" + encoding + "\".",
                    unknown);
        }
    }

    private @Nullable Set<SkipReason> skipped() {
        List<String> words = skip.stream()
                .flatMap(list -> Stream.of(list.split(",", -1)))
                .map(word -> word.strip().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        Set<SkipReason> reasons = Stream.of(SkipReason.values())
                .filter(reason -> words.contains(reason.label()))
                .collect(Collectors.toSet());
        if (reasons.size() < words.size() && !words.equals(List.of("none"))) {
            throw new InvalidInput("--skip takes closed, confidential, both with a comma, or none; not \""
                    + String.join(",", skip) + "\".");
        }
        return words.isEmpty() ? null : reasons;
    }
}
