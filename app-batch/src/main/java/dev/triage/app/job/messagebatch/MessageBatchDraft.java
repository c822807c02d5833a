package dev.triage.app.job.messagebatch;

import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.retry.DueReport;
import dev.triage.ports.out.MessageBatchApi;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A message batch that is being filled. It is held in memory, so it stays far below the API's 100,000 requests and 256
 * MB.
 */
final class MessageBatchDraft {
    static final int MOST_REQUESTS = 10_000;
    static final long MOST_BYTES = 30_000_000;

    final String nonce = MessageBatchSubmission.newNonce();
    final List<Long> revisionIds = new ArrayList<>();
    final List<Long> reportIds = new ArrayList<>();
    final MessageBatchApi.Upload upload;

    private final MessageBatchRun run;

    private BigDecimal reserved = BigDecimal.ZERO;

    MessageBatchDraft(MessageBatchRun run, long mostBytes) {
        this.run = run;
        this.upload = run.api.newUpload(mostBytes);
    }

    /** False if it is full. An empty one takes any report. */
    boolean add(DueReport report, BigDecimal mostCost) {
        if (requests() == MOST_REQUESTS
                || !upload.add(MessageBatchSubmission.customId(nonce, report.revisionId()), report.request())) {
            return false;
        }
        revisionIds.add(report.revisionId());
        reportIds.add(report.reportId());
        reserved = reserved.add(mostCost);
        return true;
    }

    int requests() {
        return revisionIds.size();
    }

    MessageBatchSubmission submission(Instant notBefore) {
        return new MessageBatchSubmission(
                nonce,
                run.context.run(),
                requests(),
                run.clock.instant(),
                notBefore,
                run.prices.inBatch().price(),
                reserved,
                run.api.keyMark());
    }
}
