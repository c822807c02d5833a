package dev.triage.ports.audit;

import dev.triage.domain.publish.Publication;
import org.jspecify.annotations.Nullable;

/** A write to a report's issue, with the reason for its failure if it had one. */
public record PublicationEntry(
        Publication publication, long runId, @Nullable String reason) {}
