package dev.triage.domain.intake;

/** One thing that a source yields. */
public sealed interface SourceItem permits SourceRecord, IntakeProblem, Checkpoint, ColumnChoice {}
