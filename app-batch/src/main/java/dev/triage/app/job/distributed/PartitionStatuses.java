package dev.triage.app.job.distributed;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.health.RunHalt;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;

/** The partitions of a run, as the job repository last had them. */
final class PartitionStatuses {
    private final JobRepository repository;
    private final long jobExecutionId;
    private final List<Long> ids;
    private List<StepExecution> steps;
    private long unfinished;

    PartitionStatuses(JobRepository repository, StepExecution manager, Set<StepExecution> partitions) {
        this.repository = repository;
        this.jobExecutionId = manager.getJobExecution().getId();
        this.ids = partitions.stream()
                .sorted(Comparator.comparingInt(step -> Partition.in(step).number()))
                .map(StepExecution::getId)
                .toList();
        this.steps = List.copyOf(partitions);
        this.unfinished = ids.size();
    }

    List<Long> ids() {
        return ids;
    }

    void refresh() {
        steps = requireNonNull(repository.getJobExecution(jobExecutionId)).getStepExecutions().stream()
                .filter(step -> ids.contains(step.getId()))
                .toList();
        unfinished = steps.stream().filter(step -> step.getStatus().isRunning()).count();
    }

    /** Reads them only if one has ended, which a single query tells. */
    boolean refreshIfChanged() {
        boolean changed = repository.countRunningStepExecutions(ids) != unfinished;
        if (changed) {
            refresh();
        }
        return changed;
    }

    int unfinished() {
        return (int) unfinished;
    }

    boolean allEnded() {
        return unfinished == 0;
    }

    Set<StepExecution> with(BatchStatus status) {
        return steps.stream().filter(step -> step.getStatus() == status).collect(Collectors.toSet());
    }

    long count(BatchStatus status) {
        return with(status).size();
    }

    Stream<RunHalt> halts() {
        return steps.stream().flatMap(step -> Partition.haltOf(step).stream());
    }
}
