package dev.triage.app.cli.run;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Shell;
import dev.triage.app.job.RunListener;
import dev.triage.app.render.Words;
import dev.triage.domain.batch.OpenBatch;
import dev.triage.domain.intake.Change;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.next.Standing;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Tells a person, on stderr, what a run is doing. */
class Messages implements RunListener, AutoCloseable {
    private static final int PROBLEMS_SHOWN = 20;

    private final Shell shell;
    private final ProgressLine line;
    private long problems;

    Messages(Shell shell) {
        this.shell = shell;
        this.line = new ProgressLine(shell, InstantSource.system());
    }

    @Override
    public void problem(IntakeProblem problem) {
        if (++problems <= PROBLEMS_SHOWN) {
            note(problem.file() + (problem.line() == null ? "" : ", line " + problem.line()) + ": "
                    + problem.message());
        }
    }

    @Override
    public void read(Map<Change, Long> reports) {
        line.reading(total(reports));
    }

    @Override
    public void readAll(Map<Change, Long> reports, Map<String, Long> notes) {
        Map<Change, Long> shown = new TreeMap<>(reports);
        Long namesakes = shown.remove(Change.NAMESAKE);
        if (namesakes != null) {
            shown.merge(Change.NEW, namesakes, Long::sum);
        }
        String changes = shown.entrySet().stream()
                .map(change ->
                        Words.number(change.getValue()) + " " + change.getKey().label())
                .collect(Collectors.joining(", "));
        note("Read " + Words.count(total(reports), "report") + (reports.isEmpty() ? "." : ": " + changes + "."));
        if (namesakes != null) {
            note("  new reports with the key of another (if they are one tracker's, always give --source NAME): "
                    + Words.number(namesakes));
        }
        notes.forEach((what, count) -> note("  " + what + ": " + Words.number(count)));
        if (problems > 0) {
            note("  files or records not read: " + Words.number(problems)
                    + (problems > PROBLEMS_SHOWN ? " (the view audit_intake_problems lists all)" : ""));
        }
    }

    @Override
    public void progress(Progress progress) {
        line.triaging(progress);
    }

    @Override
    public void waiting(String what, Duration soFar) {
        line.waiting(what, soFar);
    }

    @Override
    public void settled(List<Standing> reports) {}

    @Override
    public void note(String message) {
        line.clear();
        shell.say(message);
    }

    void noteOpen(List<OpenBatch> open, CommonOptions common) {
        if (!open.isEmpty()) {
            long reports = open.stream().mapToLong(OpenBatch::uncollected).sum();
            note("Submitted, and not sent again: " + Words.count(reports, "report") + " in " + open.size()
                    + (open.size() == 1 ? " open batch" : " open batches") + ". To collect: "
                    + common.suggest("run --backend batches"));
        }
    }

    void clearLine() {
        line.clear();
    }

    @Override
    public void close() {
        line.clear();
    }

    private static long total(Map<Change, Long> reports) {
        return reports.values().stream().mapToLong(Long::longValue).sum();
    }
}
