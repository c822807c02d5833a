package dev.triage.app.job.messagebatch;

import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.messagebatch.RemoteMessageBatch;

/** What a poll found out about an open message batch. */
sealed interface PollResult {
    OpenMessageBatch batch();

    /** It is ours, and has not ended. */
    record Running(OpenMessageBatch batch) implements PollResult {}

    /** The API lists one that may be ours. Only its results can tell, and it has not ended yet. */
    record Unproven(OpenMessageBatch batch) implements PollResult {}

    /** The API does not show it or its results, but may later. */
    record Missing(OpenMessageBatch batch) implements PollResult {}

    /** It was sent with another key or to another address, and this one does not see it. */
    record OtherAccount(OpenMessageBatch batch) implements PollResult {}

    /** Nothing more will happen to it. */
    sealed interface Finished extends PollResult {}

    record Ended(OpenMessageBatch batch, RemoteMessageBatch remote) implements Finished {}

    record NeverCreated(OpenMessageBatch batch) implements Finished {}

    record Lost(OpenMessageBatch batch, String why) implements Finished {}
}
