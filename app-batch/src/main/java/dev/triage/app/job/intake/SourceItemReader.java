package dev.triage.app.job.intake;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceItem;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.ReportSource;
import dev.triage.ports.out.StoredCheckpoints;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemReader;

/** Reads a source. A second thread reads the next chunk while the step stores this one. */
final class SourceItemReader implements ItemReader<SourceItem> {
    private static final int CHUNK_ITEMS = 2_000;
    private static final int CHUNK_CHARACTERS = 4_000_000;

    /** What a field takes in memory beside its text, in characters. */
    private static final int FIELD_OVERHEAD = 50;

    private final ReportSource source;
    private final StoredCheckpoints stored;
    private final StopSignal stop;
    private Queue<SourceItem> chunk = new ArrayDeque<>();
    private CompletableFuture<Queue<SourceItem>> nextChunk;

    SourceItemReader(ReportSource source, StoredCheckpoints stored, StopSignal stop) {
        this.source = source;
        this.stored = stored;
        this.stop = stop;
        this.nextChunk = CompletableFuture.supplyAsync(this::readChunk);
    }

    @Override
    public @Nullable SourceItem read() {
        if (chunk.isEmpty()) {
            chunk = nextChunk.join();
            if (!chunk.isEmpty()) {
                nextChunk = CompletableFuture.supplyAsync(this::readChunk);
            }
        }
        return chunk.poll();
    }

    boolean isAtEndOfChunk() {
        return chunk.isEmpty();
    }

    private Queue<SourceItem> readChunk() {
        Queue<SourceItem> items = new ArrayDeque<>();
        long characters = 0;
        while (items.size() < CHUNK_ITEMS && characters < CHUNK_CHARACTERS && !stop.raised()) {
            SourceItem item = source.next(stored);
            if (item == null) {
                break;
            }
            items.add(item);
            if (item instanceof SourceRecord record) {
                for (RecordField field : record.fields()) {
                    characters += FIELD_OVERHEAD
                            + field.name().length()
                            + field.value().length();
                }
            }
        }
        return items;
    }
}
