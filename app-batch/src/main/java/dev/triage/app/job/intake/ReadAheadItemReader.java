package dev.triage.app.job.intake;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.rules.IntakeRules;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.StoredCheckpoints;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemReader;

/**
 * Reads a source and applies the rules to it, on a second thread, while the step stores the chunk before. As the step's
 * processor the rules would take turns with the writer, which makes a large import about half as long again.
 */
final class ReadAheadItemReader implements ItemReader<IntakeItem> {
    private static final int CHUNK_ITEMS = 2_000;
    private static final int CHUNK_CHARACTERS = 4_000_000;

    private final ReportSource source;
    private final StoredCheckpoints stored;
    private final IntakeRules rules;
    private final StopSignal stop;
    private Queue<IntakeItem> chunk = new ArrayDeque<>();
    private CompletableFuture<Queue<IntakeItem>> nextChunk;

    ReadAheadItemReader(ReportSource source, StoredCheckpoints stored, IntakeRules rules, StopSignal stop) {
        this.source = source;
        this.stored = stored;
        this.rules = rules;
        this.stop = stop;
        this.nextChunk = readAhead();
    }

    @Override
    public @Nullable IntakeItem read() {
        if (chunk.isEmpty()) {
            chunk = nextChunk.join();
            if (!chunk.isEmpty()) {
                nextChunk = readAhead();
            }
        }
        return chunk.poll();
    }

    /** After a failure too, so that the source is not closed while it is being read. */
    void awaitLastRead() {
        nextChunk.exceptionally(failure -> chunk).join();
    }

    boolean isAtEndOfChunk() {
        return chunk.isEmpty();
    }

    /** A source may block, which the common pool is not for. */
    private CompletableFuture<Queue<IntakeItem>> readAhead() {
        return CompletableFuture.supplyAsync(this::readChunk, work -> {
            Thread thread = new Thread(work, "intake");
            thread.setDaemon(true);
            thread.start();
        });
    }

    private Queue<IntakeItem> readChunk() {
        Queue<IntakeItem> items = new ArrayDeque<>();
        long characters = 0;
        while (items.size() < CHUNK_ITEMS && characters < CHUNK_CHARACTERS && !stop.raised()) {
            SourceItem next = source.next(stored);
            if (next == null) {
                break;
            }
            IntakeItem item = rules.apply(next);
            if (item instanceof Report report) {
                items.add(report.skipping(source.options().skipOr(source.defaultSkip())));
                characters += report.text().length();
            } else if (item != null) {
                items.add(item);
            }
        }
        return items;
    }
}
