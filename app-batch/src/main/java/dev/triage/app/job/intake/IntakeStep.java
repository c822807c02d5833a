package dev.triage.app.job.intake;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.rules.IntakeRules;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.IntakeStore;
import dev.triage.ports.out.ReportSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.listener.StepExecutionListener;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.repeat.CompletionPolicy;
import org.springframework.batch.infrastructure.repeat.RepeatContext;
import org.springframework.batch.infrastructure.repeat.policy.CompletionPolicySupport;
import org.springframework.batch.infrastructure.support.transaction.ResourcelessTransactionManager;

/** The {@code intake} step of one run: from a source, through the rules, into the ledger. */
public final class IntakeStep implements StepExecutionListener {
    private final ReportSource source;
    private final RunListener listener;
    private final ReadAheadItemReader reader;
    private final IntakeRules rules;
    private final LedgerItemWriter writer;

    /** Starts to read at once, while Spring Batch sets the job up. */
    public IntakeStep(ReportSource source, IntakeStore store, long runId, StopSignal stop, RunListener listener) {
        this.source = source;
        this.listener = listener;
        this.rules = new IntakeRules(source.options(), source::htmlToText);
        this.reader = new ReadAheadItemReader(source, store.checkpoints(), rules, stop);
        this.writer = new LedgerItemWriter(store, runId, listener);
    }

    // Only the older builder takes a completion policy. A fixed size is too slow for small reports or too big for large
    // ones.
    @SuppressWarnings("removal")
    public Step build(JobRepository repository) {
        CompletionPolicy endOfChunk = new CompletionPolicySupport() {
            @Override
            public boolean isComplete(RepeatContext context) {
                return reader.isAtEndOfChunk();
            }
        };
        return new StepBuilder("intake", repository)
                .<IntakeItem, IntakeItem>chunk(endOfChunk, new ResourcelessTransactionManager())
                .reader(reader)
                .writer(writer)
                .listener(new ReportCountListener())
                .listener(this)
                .build();
    }

    /** Does the same work without Spring Batch, for a dry run. */
    public void runWithoutJob() {
        Chunk<IntakeItem> chunk = new Chunk<>();
        for (IntakeItem item = reader.read(); item != null; item = reader.read()) {
            chunk.add(item);
            if (reader.isAtEndOfChunk()) {
                writer.write(chunk);
                chunk.clear();
            }
        }
        reportTotals();
    }

    @Override
    public @Nullable ExitStatus afterStep(StepExecution step) {
        if (step.getStatus() == BatchStatus.COMPLETED) {
            reportTotals();
        }
        return null;
    }

    public void awaitReader() {
        reader.awaitLastRead();
    }

    public long problems() {
        return writer.problems();
    }

    /** The report of a source that is a single report, once it is stored. */
    public Optional<Long> singleReportId() {
        return writer.lastReportId().filter(id -> source.isSingleReport());
    }

    private void reportTotals() {
        listener.readAll(
                writer.changes(),
                Stream.of(source.notes(), rules.notes(), writer.notes())
                        .flatMap(List::stream)
                        .toList());
    }
}
