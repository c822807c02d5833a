package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.rules.IntakeRules;
import dev.triage.ports.out.StoredCheckpoints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the ledger would be given for some files: the source's items after the rules. */
record IntakeResult(List<IntakeItem> items, Map<String, Long> notes) {
    static IntakeResult of(Path path) {
        return of(path, IntakeOptions.NONE);
    }

    static IntakeResult of(Path path, IntakeOptions options) {
        return all(
                new FileReportSource(
                        List.of(path.toString()), InputStream.nullInputStream(), options, null, path.resolve("db")),
                stamp -> false);
    }

    static IntakeResult stdin(byte[] content) {
        return all(
                new FileReportSource(
                        List.of("-"), new ByteArrayInputStream(content), IntakeOptions.NONE, null, Path.of("db")),
                stamp -> false);
    }

    static IntakeResult all(FileReportSource source, StoredCheckpoints stored) {
        try (source) {
            IntakeRules rules = new IntakeRules(source.options(), source::htmlToText);
            List<IntakeItem> items = Stream.generate(() -> source.next(stored))
                    .takeWhile(Objects::nonNull)
                    .map(rules::apply)
                    .filter(Objects::nonNull)
                    .toList();
            return new IntakeResult(
                    items,
                    Stream.concat(source.notes().stream(), rules.notes().stream())
                            .collect(Collectors.toMap(IntakeNote::phrase, IntakeNote::count)));
        }
    }

    static IntakeResult saved(String name, String content) {
        return saved(name, content.getBytes(UTF_8));
    }

    static IntakeResult saved(String name, byte[] content) {
        return saved(name, content, IntakeOptions.NONE);
    }

    static IntakeResult saved(String name, byte[] content, IntakeOptions options) {
        try {
            Path folder = Files.createTempDirectory("intake");
            Path file = Files.write(folder.resolve(name), content);
            try {
                Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
                return of(file, options);
            } finally {
                Files.delete(file);
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <T> List<T> each(Class<T> kind) {
        return items.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    List<String> keys() {
        return each(Report.class).stream().map(Report::key).toList();
    }

    /** Each as its line, if any, and its message. */
    List<String> problems() {
        return each(IntakeProblem.class).stream()
                .map(problem -> (problem.line() == null ? "" : problem.line() + ": ") + problem.message())
                .toList();
    }

    /** The reports, where there must be no problem. */
    List<Report> reports() {
        assertThat(problems()).isEmpty();
        return each(Report.class);
    }

    Report only() {
        assertThat(reports()).hasSize(1);
        return reports().get(0);
    }
}
