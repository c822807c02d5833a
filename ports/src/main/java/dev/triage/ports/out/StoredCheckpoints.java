package dev.triage.ports.out;

import dev.triage.domain.intake.Checkpoint;

/** What a source can ask about the checkpoints that earlier runs stored. Safe to call from any thread. */
public interface StoredCheckpoints {
    /** Whether the checkpoint stored under this name has this value. Cheap enough to ask for a million files. */
    boolean contains(Checkpoint checkpoint);
}
