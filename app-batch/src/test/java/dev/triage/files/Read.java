package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Everything that an intake gave. */
record Read(List<IntakeItem> arrivals, Map<String, Long> notes) {
    static Read of(Path path) {
        return of(path, IntakeOptions.NONE);
    }

    static Read of(Path path, IntakeOptions options) {
        return all(
                new Intake(List.of(path.toString()), InputStream.nullInputStream(), options, path.resolve("db")),
                stamp -> false);
    }

    static Read stdin(byte[] content) {
        return all(
                new Intake(List.of("-"), new ByteArrayInputStream(content), IntakeOptions.NONE, Path.of("db")),
                stamp -> false);
    }

    static Read all(Intake intake, Predicate<FileStamp> alreadyRead) {
        try (intake) {
            List<IntakeItem> arrivals = new ArrayList<>();
            for (IntakeItem arrival = intake.next(alreadyRead); arrival != null; arrival = intake.next(alreadyRead)) {
                arrivals.add(arrival);
            }
            return new Read(arrivals, intake.notes());
        }
    }

    static Read saved(String name, String content) {
        return saved(name, content.getBytes(UTF_8));
    }

    static Read saved(String name, byte[] content) {
        return saved(name, content, IntakeOptions.NONE);
    }

    static Read saved(String name, byte[] content, IntakeOptions options) {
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
        return arrivals.stream().filter(kind::isInstance).map(kind::cast).toList();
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
