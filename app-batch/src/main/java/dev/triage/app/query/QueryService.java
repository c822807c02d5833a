package dev.triage.app.query;

import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.LedgerStatistics;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RowConsumer;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.in.EvaluationRequest;
import dev.triage.ports.in.EvaluationResult;
import dev.triage.ports.in.ExportResult;
import dev.triage.ports.in.ExportTarget;
import dev.triage.ports.in.QueryUseCases;
import dev.triage.ports.in.TrialRequest;
import dev.triage.ports.out.AuditReader;
import dev.triage.ports.out.LabelFileReader;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.LedgerSnapshot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers questions from a snapshot of the ledger. */
public final class QueryService implements QueryUseCases {
    private final LedgerDatabase database;
    private final Function<String, Map<String, List<String>>> schemaFields;
    private final LabelFileReader labelFiles;

    /** {@code schemaFields} gives a schema's top-level fields in order, each with its values if it is an enum or a boolean. */
    public QueryService(
            LedgerDatabase database,
            Function<String, Map<String, List<String>>> schemaFields,
            LabelFileReader labelFiles) {
        this.database = database;
        this.schemaFields = schemaFields;
        this.labelFiles = labelFiles;
    }

    @Override
    public LedgerStatus status() {
        return database.audit().read(ledger -> StatusQuery.read(ledger, database.name(), AttentionQuery.read(ledger)));
    }

    @Override
    public <T> T reports(ReportFilter filter, Function<Stream<ReportEntry>, T> reader) {
        return database.audit().read(ledger -> reader.apply(ledger.reports(checked(ledger, filter))));
    }

    @Override
    public <T> T newestReports(ReportFilter filter, Function<Stream<ReportEntry>, T> reader) {
        return database.audit().read(ledger -> reader.apply(ledger.newestReports(checked(ledger, filter))));
    }

    @Override
    public List<ReportHistory> histories(ReportFilter named) {
        named.requireOnlyNames();
        return database.audit()
                .read(ledger -> ledger.idsOf(named).stream()
                        .map(id -> ledger.history(id).orElseThrow())
                        .toList());
    }

    @Override
    public <T> T runs(Function<Stream<RunEntry>, T> reader) {
        return database.audit().read(ledger -> reader.apply(ledger.runs()));
    }

    @Override
    public ExportResult export(ReportFilter filter, ExportTarget target) {
        return new TicketExport(database.audit(), this::fieldsOf).run(filter, null, target);
    }

    @Override
    public ExportResult exportNew(Feed feed, ReportFilter filter, ExportTarget target) {
        AuditReader audit = database.audit();
        return audit.withFeedLock(feed, () -> new TicketExport(audit, this::fieldsOf).run(filter, feed, target));
    }

    @Override
    public void sql(String query, Duration timeLimit, RowConsumer rows) {
        if (timeLimit.compareTo(MAX_SQL_TIME) > 0) {
            throw new IllegalArgumentException("the time limit is at most " + MAX_SQL_TIME + ", got " + timeLimit);
        }
        database.audit().query(query, timeLimit, rows);
    }

    @Override
    public <T> T statistics(ReportFilter filter, BiFunction<LedgerStatistics, Stream<ReportHistory>, T> reader) {
        return database.audit()
                .read(ledger -> new StatisticsQuery(ledger, fieldsOf(ledger))
                        .read(checked(ledger, filter), database.name(), reader));
    }

    @Override
    public EvaluationResult evaluate(EvaluationRequest request) {
        return withLabels(request, EvaluationQuery::evaluate);
    }

    public LabelledSample sample(TrialRequest trial) {
        return withLabels(trial.evaluation(), query -> query.sample(trial.sample()));
    }

    private <T> T withLabels(EvaluationRequest request, Function<EvaluationQuery, T> work) {
        Path file = request.labelFile();
        Map<String, String> fromFile = file == null ? null : labelFiles.read(file, request.labelNames());
        return database.audit()
                .read(ledger -> work.apply(new EvaluationQuery(ledger, fieldsOf(ledger), request, fromFile)));
    }

    private TicketFields fieldsOf(LedgerSnapshot ledger) {
        return TicketFields.of(ledger, schemaFields);
    }

    /** Reading the schema is slow to start, and most lists do not need it. */
    private ReportFilter checked(LedgerSnapshot ledger, ReportFilter filter) {
        if (!filter.where().isEmpty()) {
            fieldsOf(ledger).check(filter);
        }
        return filter;
    }
}
