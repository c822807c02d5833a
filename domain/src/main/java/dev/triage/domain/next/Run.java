package dev.triage.domain.next;

import dev.triage.domain.Task;

/** What all the attempts of one run have in common. */
public record Run(long id, int taskVersion, Task task, String backend, String model) {}
