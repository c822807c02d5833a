package dev.triage.ports.audit;

import java.util.List;

/** How many problems some runs had with their input, and the first few of the latest run that had any. */
public record InputProblems(long count, List<InputProblem> latest) {}
