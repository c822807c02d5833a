package dev.triage.app.job.intake;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.Report;
import org.springframework.batch.core.listener.ItemWriteListener;
import org.springframework.batch.core.scope.context.StepSynchronizationManager;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.Chunk;

/** Takes problems and checkpoints, which travel with the reports to keep their order, out of the step's counts. */
final class ReportCountListener implements ItemWriteListener<IntakeItem> {
    @Override
    public void afterWrite(Chunk<? extends IntakeItem> chunk) {
        long others = chunk.getItems().stream()
                .filter(item -> !(item instanceof Report))
                .count();
        StepExecution step =
                requireNonNull(StepSynchronizationManager.getContext()).getStepExecution();
        step.setReadCount(step.getReadCount() - others);
        step.setWriteCount(step.getWriteCount() - others);
    }
}
