package dev.triage.app.job.distributed;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.health.RunHalt;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;

/** The partitions of a run, as the job repository last had them. */
final class PartitionStatuses {
    private final JobRepository repository;
    private final JobExecution execution;
    private final List<Long> ids;
    private List<StepExecution> steps;
    private final Set<StepExecution> retired = new HashSet<>();
    private long unfinished;

    PartitionStatuses(JobRepository repository, StepExecution manager, Set<StepExecution> partitions) {
        this.repository = repository;
        this.execution = manager.getJobExecution();
        this.ids = partitions.stream()
                .sorted(Comparator.comparingInt(step -> Partition.in(step).number()))
                .map(StepExecution::getId)
                .collect(Collectors.toCollection(ArrayList::new));
        this.steps = List.copyOf(partitions);
        this.unfinished = ids.size();
    }

    List<Long> ids() {
        return ids;
    }

    void refresh() {
        steps = requireNonNull(repository.getJobExecution(execution.getId())).getStepExecutions().stream()
                .filter(step -> ids.contains(step.getId()))
                .toList();
        unfinished = steps.stream().filter(step -> step.getStatus().isRunning()).count();
    }

    /** Reads them only if one has ended, which a single query tells. */
    boolean refreshIfChanged() {
        boolean changed = !ids.isEmpty() && repository.countRunningStepExecutions(ids) != unfinished;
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

    /** Those that were handed over included. */
    Set<StepExecution> completed() {
        Set<StepExecution> completed = new HashSet<>(with(BatchStatus.COMPLETED));
        retired.stream()
                .filter(step -> step.getStatus() == BatchStatus.COMPLETED)
                .forEach(completed::add);
        return completed;
    }

    List<Long> unfinishedIds() {
        return steps.stream()
                .filter(step -> step.getStatus().isRunning())
                .map(StepExecution::getId)
                .toList();
    }

    /** Those whose worker was asked to stop. */
    List<StepExecution> stopped() {
        return with(BatchStatus.COMPLETED).stream()
                .filter(step -> Partition.haltOf(step)
                        .filter(halt -> halt.cause() == RunHalt.Cause.SIGNAL)
                        .isPresent())
                .toList();
    }

    /** Closes the step of a dead worker. */
    StepExecution abandon(long id) {
        StepExecution step = requireNonNull(repository.getStepExecution(id));
        step.setStatus(BatchStatus.ABANDONED);
        step.setEndTime(LocalDateTime.now(ZoneId.systemDefault()));
        repository.update(step);
        return step;
    }

    /** From now on, the step neither keeps the run waiting nor halts it. */
    void retire(StepExecution step) {
        ids.remove(Long.valueOf(step.getId()));
        retired.add(step);
        refresh();
    }

    /** Adds a step that goes on where an earlier one ended, and returns its id. */
    long add(StepExecution earlier, Partition rest) {
        StepExecution step = repository.createStepExecution(earlier.getStepName(), execution);
        step.setExecutionContext(rest.asContext());
        repository.updateExecutionContext(step);
        ids.add(step.getId());
        refresh();
        return step.getId();
    }

    Stream<RunHalt> halts() {
        return steps.stream()
                .filter(step -> !step.getStatus().isRunning())
                .flatMap(step -> Partition.haltOf(step).stream());
    }
}
