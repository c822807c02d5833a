package dev.triage.db.similar;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.FilterSql;
import dev.triage.domain.PromptContext;
import dev.triage.domain.similar.Match;
import dev.triage.ports.out.IndexSource;
import dev.triage.ports.out.SimilarStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores references only: a prompt's excerpts are read when it is sent, so no copy of a text outlives the text. */
public record JdbcSimilarStore(Transactions transactions) implements SimilarStore, JdbcIndexSource.ShortRead {
    @Override
    public IndexSource indexSource() {
        return new JdbcIndexSource(this);
    }

    @Override
    public <T> T read(Function<JdbcTemplate, T> work) {
        return transactions.read(() -> work.apply(transactions.jdbc()));
    }

    @Override
    public Set<Long> reviewed() {
        return read(jdbc -> Set.copyOf(jdbc.query("""
                SELECT v.report_id FROM reviewed_ticket v LEFT JOIN revision r ON r.id = v.revision_id
                WHERE v.reviewed AND r.ticket_attempt_id = v.attempt_id AND\s""" + FilterSql.CURRENT_UNINDEXED, (row, number) -> row.getLong(1))));
    }

    @Override
    public void clear() {
        transactions.write(() -> transactions.jdbc().update("""
                DELETE FROM due_similar
                WHERE (SELECT state FROM revision WHERE revision.id = due_similar.revision_id) <> 'submitted'"""));
    }

    @Override
    public void add(Map<Long, Neighbours> byRevisionId) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        byRevisionId.forEach((revisionId, neighbours) -> {
            addRows(revisionId, PromptContextQuery.CANDIDATE, neighbours.candidates(), rows);
            addRows(revisionId, PromptContextQuery.EXAMPLE, neighbours.examples(), rows);
        });
        transactions.write(() ->
                SqlValues.batchUpdate(transactions.jdbc(), "INSERT INTO due_similar VALUES (?, ?, ?, ?, ?)", rows));
    }

    @Override
    public void show(long runId, boolean duplicates, int examples) {
        transactions.write(() -> transactions
                .jdbc()
                .update("UPDATE run SET duplicates = ?, examples = ? WHERE id = ?", duplicates, examples, runId));
    }

    @Override
    public PromptContext examples(List<Match> examples) {
        return read(jdbc -> new PromptContextQuery(jdbc).ofExamples(examples));
    }

    private static void addRows(long revisionId, String role, List<Match> matches, List<@Nullable Object[]> rows) {
        for (int i = 0; i < matches.size(); i++) {
            rows.add(SqlValues.row(
                    revisionId,
                    role,
                    i + 1,
                    matches.get(i).revisionId(),
                    matches.get(i).score()));
        }
    }
}
