package dev.triage.domain.similar;

/** A report that a search found, with its {@link Similarity#score}. */
public record Match(long reportId, long revisionId, double score) {}
