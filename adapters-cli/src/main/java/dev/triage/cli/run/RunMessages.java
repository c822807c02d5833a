package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.RemedyText;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.Remedy;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.ReportChange;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.ports.in.RunListener;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a person, on stderr, what a run is doing. */
class RunMessages implements RunListener, AutoCloseable {
    private static final int PROBLEMS_SHOWN = 20;

    private final CliEnvironment cli;
    private final ProgressLine line;
    private long problems;

    RunMessages(CliEnvironment cli) {
        this.cli = cli;
        this.line = new ProgressLine(cli, InstantSource.system());
    }

    @Override
    public void problem(IntakeProblem problem) {
        if (++problems <= PROBLEMS_SHOWN) {
            line.clear();
            cli.warn(RemedyText.append(
                    problem.file() + (problem.line() == null ? "" : ", line " + problem.line()) + ": "
                            + problem.message(),
                    problem.remedy()));
        }
    }

    @Override
    public void read(Map<ReportChange, Long> reports) {
        line.reading(total(reports));
    }

    @Override
    public void readAll(Map<ReportChange, Long> reports, List<IntakeNote> notes) {
        Map<ReportChange, Long> shown = new TreeMap<>(reports);
        Long namesakes = shown.remove(ReportChange.NAMESAKE);
        if (namesakes != null) {
            shown.merge(ReportChange.NEW, namesakes, Long::sum);
        }
        String changes = shown.entrySet().stream()
                .map(change -> Phrases.number(change.getValue()) + " "
                        + change.getKey().label())
                .collect(Collectors.joining(", "));
        note("Read " + Phrases.count(total(reports), "report") + (reports.isEmpty() ? "." : ": " + changes + "."));
        if (namesakes != null) {
            note("  new reports with the key of another (if they are one tracker's, always give --source NAME): "
                    + Phrases.number(namesakes));
        }
        if (reports.containsKey(ReportChange.FORGOTTEN)) {
            note(
                    "  records left out, as they may be a forgotten report (if they are another tracker's, give it a --source NAME of its own): "
                            + Phrases.number(reports.get(ReportChange.FORGOTTEN)));
        }
        noteAll(notes);
    }

    void noteAll(List<IntakeNote> notes) {
        for (IntakeNote each : notes) {
            String counted = "  " + each.phrase() + ": " + Phrases.number(each.count());
            note(each.remedy() == null ? counted : counted + ".", each.remedy());
        }
        if (problems > 0) {
            note("  files or records not read: " + Phrases.number(problems)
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
    public void note(String message, @Nullable Remedy remedy) {
        line.clear();
        cli.say(RemedyText.append(message, remedy));
    }

    void noteOpen(List<OpenMessageBatch> open, CommonOptions common) {
        if (!open.isEmpty()) {
            long reports =
                    open.stream().mapToLong(OpenMessageBatch::uncollected).sum();
            note("Submitted, and not sent again: " + Phrases.count(reports, "report") + " in " + open.size()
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

    private static long total(Map<ReportChange, Long> reports) {
        return reports.values().stream().mapToLong(Long::longValue).sum();
    }
}
