package dev.triage.app.job.distributed;

import dev.triage.app.job.TriageContext;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunHalts;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.WorkerRegistry;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.integration.partition.StepExecutionRequest;

/** Gives what a stopped or dead worker left of its partition to the other workers. */
final class PartitionHandover {
    private static final int POLLS_A_LOOK = 10;

    /** A worker whose connection broke has this many looks, a second apart, to claim its partition again. */
    private static final int LOOKS_UNTIL_DEAD = 5;

    /** A report that kills every worker must not do so all night. */
    private static final int MOST_DEATHS = 3;

    private final TriageContext context;
    private final RunSettings settings;
    private final WorkerRegistry registry;
    private final PartitionStatuses statuses;
    private final PartitionChannel channel;
    private final RunHalts halts;
    private final Map<Long, Integer> looksUnclaimed = new HashMap<>();

    /** By partition: the calls that each of its dead workers may have left unrecorded. */
    private final Map<Integer, List<Long>> lostCalls = new HashMap<>();

    private long polls;

    PartitionHandover(
            TriageContext context,
            RunSettings settings,
            WorkerRegistry registry,
            PartitionStatuses statuses,
            PartitionChannel channel,
            RunHalts halts) {
        this.context = context;
        this.settings = settings;
        this.registry = registry;
        this.statuses = statuses;
        this.channel = channel;
        this.halts = halts;
    }

    /** Is called at each poll. Returns whether a partition has lost its worker. */
    boolean check() {
        List<StepExecution> stopped = statuses.stopped();
        stopped.forEach(step -> handOver(step, "was stopped"));
        // While messages wait, every worker is busy, and a partition without a claim may merely be one of them.
        if (++polls % POLLS_A_LOOK != 0 || !channel.isEmpty()) {
            return !stopped.isEmpty();
        }
        List<Long> dead = statuses.unfinishedIds().stream().filter(this::isDead).toList();
        dead.forEach(id -> afterDeath(statuses.abandon(id)));
        return !stopped.isEmpty() || !dead.isEmpty();
    }

    private boolean isDead(long stepId) {
        if (registry.isClaimed(stepId)) {
            looksUnclaimed.remove(stepId);
            return false;
        }
        return looksUnclaimed.merge(stepId, 1, Integer::sum) >= LOOKS_UNTIL_DEAD && registry.revoke(stepId);
    }

    private void afterDeath(StepExecution step) {
        Partition partition = Partition.in(step);
        List<Long> deaths = lostCalls.computeIfAbsent(partition.number(), number -> new ArrayList<>());
        // Its calls in flight at its last commit, and as many again that it may have started since.
        deaths.add(2 * (step.getReadCount() - step.getWriteCount()));
        if (deaths.size() < MOST_DEATHS) {
            handOver(step, "died");
        } else {
            halts.add(new RunHalt(RunHalt.Cause.LOST_WORKER, MOST_DEATHS + " workers died on " + partition.name()));
        }
    }

    private void handOver(StepExecution step, String why) {
        Partition partition = Partition.in(step);
        statuses.retire(step);
        long due = context.ledger().due().count(partition.scope());
        if (due == 0) {
            return;
        }
        BigDecimal budget = budgetLeft(partition);
        if (budget != null && budget.signum() <= 0) {
            halts.addShortfall(new RunHalt(RunHalt.Cause.BUDGET, partition.name() + " has spent its share"));
            return;
        }
        context.listener()
                .note("The worker on " + partition.name() + " " + why + ". Reports handed to the others: " + due + ".");
        channel.send(new StepExecutionRequest(step.getStepName(), statuses.add(step, partition.withBudget(budget))));
    }

    private @Nullable BigDecimal budgetLeft(Partition partition) {
        BigDecimal share = Partition.shareOf(settings, partition.of()).budget();
        long lost = lostCalls.getOrDefault(partition.number(), List.of()).stream()
                .mapToLong(Long::longValue)
                .sum();
        return share == null
                ? null
                : share.subtract(context.ledger().runs().spentOn(partition.runId(), partition.scope(), lost));
    }
}
