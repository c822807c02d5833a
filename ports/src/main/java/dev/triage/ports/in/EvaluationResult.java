package dev.triage.ports.in;

import dev.triage.domain.eval.Evaluation;

/** An evaluation, and the number of keys in the label file that belong to no report, or to several. */
public record EvaluationResult(Evaluation evaluation, long unmatchedKeys) {}
