package dev.triage.app.job.batches;

import dev.triage.domain.batch.OpenBatch;
import dev.triage.domain.batch.RemoteBatch;

/** What a look at an open batch showed. */
sealed interface Sighting {
    OpenBatch batch();

    /** It is ours, and has not ended. */
    record Running(OpenBatch batch) implements Sighting {}

    /** A batch that could be it has not ended, and only then can it be told from another program's. */
    record Unproven(OpenBatch batch) implements Sighting {}

    /** The API does not show it, but may in a moment. */
    record Unseen(OpenBatch batch) implements Sighting {}

    /** It was sent with another key or to another address, and this one does not see it. */
    record Elsewhere(OpenBatch batch) implements Sighting {}

    /** Nothing more will happen to it. */
    sealed interface Over extends Sighting {}

    record Ended(OpenBatch batch, RemoteBatch remote) implements Over {}

    record NeverCreated(OpenBatch batch) implements Over {}

    record Lost(OpenBatch batch, String why) implements Over {}
}
