package dev.triage.app;

import dev.triage.db.LedgerDatabases;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.sdk.schema.RecordTicketType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Sets a {@link Triage} up. By default it keeps no ledger, takes its key from the environment, and has the command line's
 * settings.
 */
public final class TriageBuilder<T> {
    private final RunSettings.Builder settings = RunSettings.builder();
    private final Map<String, String> env = new HashMap<>(System.getenv());
    private IntakeOptions masking = IntakeOptions.NONE;
    private Function<Ticket, ?> ticketReader;
    private @Nullable Function<Caller, LedgerDatabase> ledger;
    private @Nullable Consumer<TriageResult<T>> onResult;
    private Consumer<String> onNotice = notice -> {};

    /** What a builder has gathered. */
    record Setup<T>(
            RunSettings settings,
            Map<String, String> env,
            List<String> mask,
            boolean keepsLedger,
            Function<Caller, LedgerDatabase> ledger,
            Function<Ticket, T> ticketReader,
            Consumer<TriageResult<T>> onResult,
            Consumer<String> onNotice) {
        /** The environment holds the API key. */
        @Override
        public String toString() {
            return settings.toString();
        }
    }

    TriageBuilder(Function<Ticket, T> ticketReader) {
        this.ticketReader = ticketReader;
    }

    /** Keeps the ledger in this folder, which the command line can open too. */
    public TriageBuilder<T> ledger(Path folder) {
        this.ledger = caller -> LedgerDatabases.inFolder(folder, caller.actor());
        return this;
    }

    /** Keeps the ledger in a schema of its own, which is created if it is missing. The data source is never closed. */
    public TriageBuilder<T> ledger(DataSource dataSource, String schema) {
        this.ledger =
                caller -> LedgerDatabases.on(dataSource, schema, caller.actor(), caller.notices(), caller::stopBecause);
        return this;
    }

    /** As in {@code settings(it -> it.model("claude-sonnet-5-5").tries(5))}. */
    public TriageBuilder<T> settings(Consumer<RunSettings.Builder> changes) {
        changes.accept(settings);
        return this;
    }

    /** Masks these too, beside credentials, in every report that is read. Each is a regular expression, or {@code email}. */
    public TriageBuilder<T> mask(String... patterns) {
        masking = masking.masking(List.of(patterns));
        return this;
    }

    /** In place of {@code ANTHROPIC_API_KEY}. */
    public TriageBuilder<T> apiKey(String apiKey) {
        env.put("ANTHROPIC_API_KEY", apiKey);
        return this;
    }

    /** In place of {@code ANTHROPIC_BASE_URL}. */
    public TriageBuilder<T> baseUrl(String baseUrl) {
        env.put("ANTHROPIC_BASE_URL", baseUrl);
        return this;
    }

    /** Who the audit trail names, in place of {@code TRIAGE_ACTOR}. */
    public TriageBuilder<T> actor(String actor) {
        env.put("TRIAGE_ACTOR", actor);
        return this;
    }

    /** In place of all the process's variables, and of any key or address given so far. */
    public TriageBuilder<T> environment(Map<String, String> variables) {
        env.clear();
        env.putAll(variables);
        return this;
    }

    /** Derives the schema from the record, and gives tickets as instances of it. Call it before {@link #onResult}. */
    @SuppressWarnings("unchecked") // With no callback yet, nothing here holds a T.
    public <R extends Record> TriageBuilder<R> ticketType(Class<R> type) {
        if (onResult != null) {
            throw new IllegalStateException("Call ticketType before onResult.");
        }
        RecordTicketType<R> tickets = new RecordTicketType<>(type);
        settings.schema(tickets.schema()).schemaName(type.getName());
        ticketReader = tickets::read;
        return (TriageBuilder<R>) this;
    }

    /**
     * Is given each report's result of a run, once it is stored, on the run's own thread. If it throws, the run
     * stops, stores the calls in flight, and throws that exception.
     */
    public TriageBuilder<T> onResult(Consumer<TriageResult<T>> onResult) {
        this.onResult = onResult;
        return this;
    }

    /** Is given what the command line prints as messages, such as a record that cannot be read. */
    public TriageBuilder<T> onNotice(Consumer<String> onNotice) {
        this.onNotice = onNotice;
        return this;
    }

    /** Opens nothing: the ledger is held only while a call is running. */
    @SuppressWarnings("unchecked") // The constructor and ticketType keep the reader and T in step.
    public Triage<T> build() {
        if (onResult != null && settings.build().distributed()) {
            throw new InvalidInput(
                    "A distributed run has no results for onResult: they go from the workers to the ledger.");
        }
        return new Triage<>(new Setup<>(
                settings.build(),
                Map.copyOf(env),
                masking.mask(),
                ledger != null,
                ledger != null ? ledger : caller -> LedgerDatabases.inMemory(caller.actor()),
                (Function<Ticket, T>) ticketReader,
                onResult != null ? onResult : result -> {},
                onNotice));
    }
}
