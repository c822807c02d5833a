package dev.triage.app.job;

import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import dev.triage.files.Intake;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.IntakeStore.Admission;
import dev.triage.ports.out.Ledger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The {@code intake} step: files to ledger. Another thread reads the next chunk while this one is stored. */
final class IntakeChunks implements ChunkedWork<IntakeItem> {
    private static final int CHUNK_ARRIVALS = 2_000;
    private static final int CHUNK_CHARACTERS = 4_000_000;

    private final Intake intake;
    private final Ledger ledger;
    private final long runId;
    private final StopSignal stop;
    private final RunListener listener;
    private final Predicate<FileStamp> filesRead;
    private final Map<ReportChange, Long> changes = new EnumMap<>(ReportChange.class);
    private CompletableFuture<List<IntakeItem>> ahead;
    private long problems;
    private @Nullable Long stdinReportId;

    IntakeChunks(Intake intake, Ledger ledger, long runId, StopSignal stop, RunListener listener) {
        this.intake = intake;
        this.ledger = ledger;
        this.runId = runId;
        this.stop = stop;
        this.listener = listener;
        this.filesRead = ledger.intake().filesRead();
        this.ahead = readAhead();
    }

    @Override
    public List<IntakeItem> read() {
        List<IntakeItem> chunk = ahead.join();
        if (chunk.isEmpty()) {
            listener.readAll(changes, intake.notes());
        } else {
            ahead = readAhead();
        }
        return chunk;
    }

    private CompletableFuture<List<IntakeItem>> readAhead() {
        return CompletableFuture.supplyAsync(this::readChunk);
    }

    private List<IntakeItem> readChunk() {
        List<IntakeItem> chunk = new ArrayList<>();
        long characters = 0;
        while (chunk.size() < CHUNK_ARRIVALS && characters < CHUNK_CHARACTERS && !stop.raised()) {
            IntakeItem arrival = intake.next(filesRead);
            if (arrival == null) {
                break;
            }
            chunk.add(arrival);
            characters += arrival instanceof Report report ? report.text().length() : 0;
        }
        return chunk;
    }

    @Override
    public void write(List<IntakeItem> chunk) {
        Iterator<Admission> admissions = ledger.intake().admit(runId, chunk).iterator();
        for (IntakeItem arrival : chunk) {
            if (arrival instanceof Report report) {
                Admission admission = admissions.next();
                changes.merge(admission.change(), 1L, Long::sum);
                if (report.origin().file().equals(Report.Origin.STDIN)) {
                    stdinReportId = admission.reportId();
                }
            } else if (arrival instanceof IntakeProblem problem) {
                problems++;
                listener.problem(problem);
            }
        }
        listener.read(changes);
    }

    long problems() {
        return problems;
    }

    Optional<Long> stdinReportId() {
        return Optional.ofNullable(stdinReportId);
    }
}
