package dev.triage.ports.audit;

import org.jspecify.annotations.Nullable;

/**
 * A report that is like another, or like a text.
 *
 * @param key of the report that was asked about, or null for a text
 * @param rank from 1
 * @param score from 0 to 1
 */
public record SimilarReport(
        @Nullable String key,
        int rank,
        long similarId,
        String similarKey,
        double score,
        String title,
        boolean closed) {}
