package dev.triage.domain.retry;

import dev.triage.domain.Task;

/** What all the attempts of one run have in common. */
public record AttemptSetup(long id, int taskVersion, Task task, String backend, String model) {}
