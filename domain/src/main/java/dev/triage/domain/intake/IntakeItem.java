package dev.triage.domain.intake;

/** One thing that intake hands to the ledger. */
public sealed interface IntakeItem permits Report, IntakeProblem, Checkpoint, ColumnChoice {}
