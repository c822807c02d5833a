package dev.triage.app.query;

import dev.triage.ports.in.QueryUseCases;
import dev.triage.ports.out.LedgerDatabase;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Answers questions from a snapshot of the ledger. */
public final class QueryService implements QueryUseCases {
    public QueryService(LedgerDatabase database, Function<String, Map<String, List<String>>> schemaFields) {}
}
