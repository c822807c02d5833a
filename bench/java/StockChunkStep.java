import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.messages.MessagesBackend;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.repository.support.ResourcelessJobRepository;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.support.IteratorItemReader;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** The same calls from Spring Batch's own chunk step of 64 with a task executor. It stores nothing. */
public final class StockChunkStep {
    public static void main(String[] args) throws Exception {
        var backend = new MessagesBackend(new BackendSettings(
                Task.BUILT_IN, "claude-haiku-5-5", "test", System.getenv("ANTHROPIC_BASE_URL"), Duration.ofMinutes(4)));
        var repository = new ResourcelessJobRepository();
        var step = new StepBuilder("stock", repository)
                .<String, Object>chunk(64)
                .reader(new IteratorItemReader<>(Files.readAllLines(Path.of(args[0]))))
                .processor(line -> backend.call(Request.of(ReportText.of("", line))))
                .writer(replies -> {})
                .taskExecutor(new SimpleAsyncTaskExecutor())
                .build();
        var parameters = new JobParameters();
        var instance = repository.createJobInstance("stock", parameters);
        new JobBuilder("stock", repository).start(step).build()
                .execute(repository.createJobExecution(
                        instance, parameters, new ExecutionContext()));
        backend.close();
    }
}
