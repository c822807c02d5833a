package dev.triage.app.job.distributed;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.TriageContext;
import dev.triage.app.job.TriageStep;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunHalts;
import dev.triage.ports.in.RunSettings;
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
    /** A worker's window runs empty at the end of each partition, so they should be long. Several even out unequal workers. */
    private static final long REPORTS_A_PARTITION = 5_000;

    private static final long MOST_PARTITIONS_A_WORKER = 8;

    /** Workers that start with the manager should all be counted. */
    private static final Duration TIME_TO_GATHER = Duration.ofSeconds(1);

    private final RunSettings settings;
    private final WorkerRegistry registry;
    private final RunClock clock;
    private final int workersAtStart;
    private final RunHalts halts = new RunHalts();

    public DistributedStep(RunSettings settings, WorkerRegistry registry, RunClock clock) {
        this.clock = clock;
        this.settings = settings;
        this.registry = registry;
        this.workersAtStart = registry.workers();
    }

    @Override
    public String backend() {
        return settings.backend().label();
    }

    @Override
    public String model() {
        return settings.model();
    }

    @Override
    public Step step(JobRunner job, TriageContext context) {
        return new StepBuilder("triage", job.repository())
                .partitioner("triage", unusedGridSize -> partitions(context))
                .partitionHandler(new WorkerPartitionHandler(job, context, settings, registry, halts, clock))
                .build();
    }

    @Override
    public Optional<RunHalt> halted() {
        return halts.reported();
    }

    @Override
    public void close() {
        registry.close();
    }

    private Map<String, ExecutionContext> partitions(TriageContext context) {
        long due = context.stop().raised() ? 0 : context.ledger().due().count(context.scope());
        int workers = due == 0 ? 0 : awaitWorkers(context);
        if (workers == 0) {
            return Map.of();
        }
        long each = Math.min(1 + due / workers / REPORTS_A_PARTITION, MOST_PARTITIONS_A_WORKER);
        List<DueScope> parts = context.ledger().due().split(context.scope(), (int) each * workers);
        Map<String, ExecutionContext> partitions = new LinkedHashMap<>();
        for (DueScope part : parts) {
            int number = partitions.size() + 1;
            Partition partition = new Partition(
                    context.run().id(),
                    context.run().taskVersion(),
                    number,
                    parts.size(),
                    part,
                    Partition.shareOf(settings, parts.size()));
            partitions.put("partition" + number, partition.asContext());
        }
        context.listener()
                .note("Reports due: " + due + ". Workers: " + workers + ". Partitions: " + parts.size() + ".");
        return partitions;
    }

    private int awaitWorkers(TriageContext context) {
        PollingTimeout patience = new PollingTimeout(settings.patience(), clock);
        if (registry.workers() == 0) {
            context.listener().note("Waiting for a worker.");
        }
        int before = workersAtStart;
        while (!context.stop().raised()) {
            int now = registry.workers();
            if (now > 0 && now <= before) {
                return now;
            } else if (now > 0) {
                for (PollingTimeout gathering = new PollingTimeout(TIME_TO_GATHER, clock); gathering.pause(); ) {
                    before = now;
                }
            } else if (!patience.pause()) {
                halts.add(new RunHalt(
                        RunHalt.Cause.NO_WORKER,
                        "no worker came in " + settings.patience().toSeconds() + " s"));
                break;
            }
        }
        return 0;
    }
}
