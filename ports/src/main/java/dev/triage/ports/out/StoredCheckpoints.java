package dev.triage.ports.out;

import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.ColumnUse;
import java.util.Optional;

/** What a source can ask about the checkpoints that earlier runs stored. Safe to call from any thread. */
public interface StoredCheckpoints {
    /** Whether the checkpoint stored under this name has this value. Cheap enough to ask for a million files. */
    boolean contains(Checkpoint checkpoint);

    /** The use that was guessed for a {@link dev.triage.domain.intake.ColumnChoice#column()}. */
    default Optional<ColumnUse> useOf(long column) {
        return Optional.empty();
    }

    /** The value of the {@link Checkpoint#cursor} that is stored under this name. */
    default Optional<String> cursor(String name) {
        return Optional.empty();
    }
}
