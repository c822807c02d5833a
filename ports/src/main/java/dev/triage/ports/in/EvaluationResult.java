package dev.triage.ports.in;

import dev.triage.domain.eval.Evaluation;
import java.util.Map;

/**
 * An evaluation, with what it scored.
 *
 * @param taskVersion of the task in force, from which every compared ticket comes
 * @param models that gave the compared tickets, each with its number of them
 * @param unmatchedKeys in the label file: those that belong to no report, or to several
 */
public record EvaluationResult(Evaluation evaluation, int taskVersion, Map<String, Long> models, long unmatchedKeys) {}
