package dev.triage.app.job.distributed;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.TriageStep;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.WorkerRegistry;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.item.ExecutionContext;

/** The manager of a distributed run. It makes no call itself. */
public final class DistributedStep implements TriageStep {
    /** A partition ends with slots that stand empty, so it should be long. More of them even out unequal workers. */
    private static final long REPORTS_A_PARTITION = 5_000;

    private static final long MOST_PARTITIONS_A_WORKER = 8;

    /** Workers that start with the manager should all be counted. */
    private static final Duration TO_GATHER = Duration.ofSeconds(1);

    private final Plan plan;
    private final WorkerRegistry crew;
    private final int workersAtStart;
    private final Halts halts = new Halts();

    public DistributedStep(Plan plan, WorkerRegistry crew) {
        this.plan = plan;
        this.crew = crew;
        this.workersAtStart = crew.workers();
    }

    @Override
    public String backend() {
        return plan.backend();
    }

    @Override
    public String model() {
        return plan.model();
    }

    @Override
    public Step step(JobRunner job, Assignment work) {
        return new StepBuilder("triage", job.repository())
                .partitioner("triage", unusedGridSize -> partitions(work))
                .partitionHandler(new Dispatch(job, work, plan, crew, halts))
                .build();
    }

    @Override
    public Optional<RunHalt> halted() {
        return halts.gravest();
    }

    @Override
    public void close() {
        crew.close();
    }

    private Map<String, ExecutionContext> partitions(Assignment work) {
        long due = work.stop().raised() ? 0 : work.ledger().due().count(work.scope());
        int workers = due == 0 ? 0 : awaitWorkers(work);
        if (workers == 0) {
            return Map.of();
        }
        long each = Math.min(1 + due / workers / REPORTS_A_PARTITION, MOST_PARTITIONS_A_WORKER);
        List<DueScope> parts = work.ledger().due().split(work.scope(), (int) each * workers);
        Map<String, ExecutionContext> partitions = new LinkedHashMap<>();
        for (DueScope part : parts) {
            int number = partitions.size() + 1;
            Partition partition = new Partition(
                    work.run().id(), work.run().taskVersion(), number, parts.size(), part, plan.shareOf(parts.size()));
            partitions.put("partition" + number, partition.asContext());
        }
        work.listener().note("Reports due: " + due + ". Workers: " + workers + ". Partitions: " + parts.size() + ".");
        return partitions;
    }

    private int awaitWorkers(Assignment work) {
        Patience patience = new Patience(plan.policy().patience());
        if (crew.workers() == 0) {
            work.listener().note("Waiting for a worker.");
        }
        int before = workersAtStart;
        while (!work.stop().raised()) {
            int now = crew.workers();
            if (now > 0 && now <= before) {
                return now;
            } else if (now > 0) {
                for (Patience gathering = new Patience(TO_GATHER); gathering.lasts(); ) {
                    before = now;
                }
            } else if (!patience.lasts()) {
                halts.add(new RunHalt(
                        RunHalt.Cause.NO_WORKER,
                        "no worker came in " + plan.policy().patience().toSeconds() + " s"));
                break;
            }
        }
        return 0;
    }
}
