package dev.triage.app.job.messagebatch;

import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.messagebatch.RemoteMessageBatch;

/** What a look at an open batch showed. */
sealed interface Sighting {
    OpenMessageBatch batch();

    /** It is ours, and has not ended. */
    record Running(OpenMessageBatch batch) implements Sighting {}

    /** A batch that could be it has not ended, and only then can it be told from another program's. */
    record Unproven(OpenMessageBatch batch) implements Sighting {}

    /** The API does not show it, but may in a moment. */
    record Unseen(OpenMessageBatch batch) implements Sighting {}

    /** It was sent with another key or to another address, and this one does not see it. */
    record Elsewhere(OpenMessageBatch batch) implements Sighting {}

    /** Nothing more will happen to it. */
    sealed interface Over extends Sighting {}

    record Ended(OpenMessageBatch batch, RemoteMessageBatch remote) implements Over {}

    record NeverCreated(OpenMessageBatch batch) implements Over {}

    record Lost(OpenMessageBatch batch, String why) implements Over {}
}
