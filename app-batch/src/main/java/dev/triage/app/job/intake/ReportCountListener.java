package dev.triage.app.job.intake;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceItem;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.listener.ItemProcessListener;
import org.springframework.batch.core.listener.ItemWriteListener;
import org.springframework.batch.core.scope.context.StepSynchronizationManager;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.Chunk;

/** Takes problems and checkpoints, which travel with the reports to keep their order, out of the step's counts. */
final class ReportCountListener implements ItemWriteListener<IntakeItem>, ItemProcessListener<SourceItem, IntakeItem> {
    private long filtered;

    @Override
    public void afterProcess(SourceItem item, @Nullable IntakeItem result) {
        filtered += result == null ? 1 : 0;
    }

    @Override
    public void afterWrite(Chunk<? extends IntakeItem> chunk) {
        long others = chunk.getItems().stream()
                .filter(item -> !(item instanceof Report))
                .count();
        StepExecution step =
                requireNonNull(StepSynchronizationManager.getContext()).getStepExecution();
        step.setReadCount(step.getReadCount() - others - filtered);
        step.setFilterCount(step.getFilterCount() - filtered);
        step.setWriteCount(step.getWriteCount() - others);
        filtered = 0;
    }
}
