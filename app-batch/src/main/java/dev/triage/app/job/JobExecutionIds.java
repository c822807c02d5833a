package dev.triage.app.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.springframework.batch.infrastructure.item.database.support.DefaultDataFieldMaxValueIncrementerFactory;
import org.springframework.jdbc.support.incrementer.AbstractDataFieldMaxValueIncrementer;
import org.springframework.jdbc.support.incrementer.DataFieldMaxValueIncrementer;

/**
 * Skips the ids of job executions that are running on other ledgers in this JVM. Spring Batch keeps its step contexts in
 * one static map, by id, so two such jobs would get each other's.
 */
final class JobExecutionIds extends DefaultDataFieldMaxValueIncrementerFactory {
    private static final Set<Long> RUNNING = ConcurrentHashMap.newKeySet();

    private final List<Long> taken = new ArrayList<>();

    JobExecutionIds(DataSource database) {
        super(database);
    }

    @Override
    public DataFieldMaxValueIncrementer getIncrementer(String type, String name) {
        DataFieldMaxValueIncrementer sequence = super.getIncrementer(type, name);
        return !name.endsWith("JOB_EXECUTION_SEQ")
                ? sequence
                : new AbstractDataFieldMaxValueIncrementer() {
                    @Override
                    protected long getNextKey() {
                        long id = sequence.nextLongValue();
                        while (!RUNNING.add(id)) {
                            id = sequence.nextLongValue();
                        }
                        taken.add(id);
                        return id;
                    }
                };
    }

    void release() {
        taken.forEach(RUNNING::remove);
        taken.clear();
    }
}
