package dev.triage.domain.intake;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a record came from.
 *
 * @param location what a message calls the place, such as a file's absolute path
 * @param defaultKey the key of a report that has the place to itself and no id
 * @param modifiedAt stands in for a record's updated time if it has none
 */
public record RecordOrigin(String location, @Nullable String defaultKey, Instant modifiedAt) {
    /** Of a record that its source has not placed yet. */
    public static final RecordOrigin UNKNOWN = new RecordOrigin("", null, Instant.EPOCH);
}
