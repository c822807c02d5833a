package dev.triage.app.job.distributed;

import dev.triage.app.job.JobRunner;
import java.util.Optional;
import org.springframework.batch.integration.partition.StepExecutionRequest;
import org.springframework.integration.jdbc.store.JdbcChannelMessageStore;
import org.springframework.integration.jdbc.store.channel.PostgresChannelMessageStoreQueryProvider;
import org.springframework.messaging.support.GenericMessage;

/** Spring Integration's JDBC channel in the ledger's database. Each message goes to one worker. */
final class PartitionChannel {
    private static final String GROUP = "partitions";

    private final JobRunner job;
    private final JdbcChannelMessageStore store;

    PartitionChannel(JobRunner job) {
        this.job = job;
        this.store = new JdbcChannelMessageStore(job.database());
        store.setTablePrefix("batch_");
        store.setChannelMessageStoreQueryProvider(new PostgresChannelMessageStoreQueryProvider());
        store.setAllowedPatterns(
                StepExecutionRequest.class.getName(),
                "org.springframework.messaging.support.GenericMessage",
                "org.springframework.messaging.MessageHeaders",
                "java.lang.Long",
                "java.lang.Number",
                "java.util.HashMap",
                "java.util.UUID");
        store.afterPropertiesSet();
    }

    void send(StepExecutionRequest request) {
        job.retryOnOutage(() -> store.addMessageToGroup(GROUP, new GenericMessage<>(request)));
    }

    Optional<StepExecutionRequest> take() {
        return job.retryOnOutage(() -> Optional.ofNullable(store.pollMessageFromGroup(GROUP)))
                .map(message -> (StepExecutionRequest) message.getPayload());
    }

    boolean isEmpty() {
        return job.retryOnOutage(() -> store.messageGroupSize(GROUP)) == 0;
    }

    void clear() {
        job.retryOnOutage(() -> {
            store.removeMessageGroup(GROUP);
            return GROUP;
        });
    }
}
