package dev.triage.ports.audit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A message batch that a run has yet to collect. The id is the API's, and null while the batch is unconfirmed. */
public record MessageBatchEntry(long number, @Nullable String id, long reports, Instant sentAt) {}
