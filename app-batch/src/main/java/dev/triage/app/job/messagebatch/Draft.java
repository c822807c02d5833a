package dev.triage.app.job.messagebatch;

import dev.triage.domain.cost.CallSize;
import dev.triage.domain.cost.Price;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.retry.DueReport;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A batch that is being filled. It is held in memory, so it stops well short of the API's 100,000 requests and 256 MB. */
final class Draft {
    static final int MOST_REQUESTS = 10_000;
    static final long MOST_BYTES = 30_000_000;

    final String nonce = MessageBatchSubmission.newNonce();
    final List<Long> revisionIds = new ArrayList<>();
    final List<byte[]> items = new ArrayList<>();

    private final Shift shift;
    private final long mostBytes;
    private long bytes;
    private BigDecimal reserved = BigDecimal.ZERO;

    Draft(Shift shift, long mostBytes) {
        this.shift = shift;
        this.mostBytes = mostBytes;
    }

    /** False if it is full. An empty one takes any report. */
    boolean add(DueReport report, CallSize size) {
        byte[] item = shift.api.item(MessageBatchSubmission.customId(nonce, report.revisionId()), report.request());
        if (!items.isEmpty() && (items.size() == MOST_REQUESTS || bytes + item.length > mostBytes)) {
            return false;
        }
        revisionIds.add(report.revisionId());
        items.add(item);
        bytes += item.length;
        Price price = shift.terms.batchPrice();
        reserved = price == null ? reserved : reserved.add(price.of(size.atMost()));
        return true;
    }

    long bytes() {
        return bytes;
    }

    MessageBatchSubmission intent(Instant notBefore) {
        return new MessageBatchSubmission(
                nonce,
                shift.work.run(),
                items.size(),
                Instant.now(),
                notBefore,
                shift.terms.batchPrice(),
                reserved,
                shift.api.keyMark());
    }
}
