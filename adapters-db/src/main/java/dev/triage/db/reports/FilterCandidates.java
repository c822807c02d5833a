package dev.triage.db.reports;

import dev.triage.db.reports.AttemptIndex.TermRange;
import dev.triage.ports.ReportFilter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The revisions that may meet a filter, by the {@link AttemptIndex}. */
public record FilterCandidates(JdbcClient jdbc, ReportFilter filter, Instant now) {
    /** Empty if the index is of no help with this filter. */
    public Optional<BitSet> revisionIds() {
        List<List<TermRange>> conditions = new ArrayList<>();
        filter.where().forEach((field, values) -> {
            List<TermRange> terms = values.stream()
                    .flatMap(value -> TermRange.value(field, value).stream())
                    .toList();
            if (terms.size() == values.size()) {
                conditions.add(terms);
            }
        });
        int onValues = conditions.size();
        lastAttempt().forEach(range -> conditions.add(List.of(range)));
        if (conditions.isEmpty()) {
            return Optional.empty();
        }
        return new AttemptIndex(jdbc).revisions(conditions).map(found -> {
            BitSet corrected = onValues == 0 ? new BitSet() : corrected();
            found.subList(0, onValues).forEach(revisions -> revisions.or(corrected));
            found.forEach(found.get(0)::and);
            return found.get(0);
        });
    }

    private List<TermRange> lastAttempt() {
        List<TermRange> ranges = new ArrayList<>();
        if (filter.since() != null || filter.before() != null) {
            ranges.add(TermRange.minutes(
                    filter.since() == null ? Instant.MIN : filter.since().asOf(now),
                    filter.before() == null ? Instant.MAX : filter.before().asOf(now)));
        }
        if (filter.run() != null) {
            ranges.add(TermRange.of("run", new LastAttemptSql(jdbc, filter, FilterTime.at(now)).run(filter.run())));
        }
        if (filter.task() != null) {
            ranges.add(TermRange.of("task", filter.task()));
        }
        return ranges;
    }

    /** The index has only the model's values. */
    private BitSet corrected() {
        BitSet revisions = new BitSet();
        jdbc.sql("SELECT revision_id, ticket, field_names, field_values FROM reviewed_ticket WHERE digest <> 0")
                .query((RowCallbackHandler)
                        row -> revisions.set(row.getInt(1), filter.matchesWhere(ReportRowMapper.ticket(row))));
        return revisions;
    }
}
