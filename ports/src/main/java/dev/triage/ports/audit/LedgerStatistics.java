package dev.triage.ports.audit;

import dev.triage.domain.similar.Duplicates;
import java.util.List;
import java.util.Map;

/**
 * A ledger counted, for charts. The fields, the groups and what needs attention are of the reports that a filter picks.
 *
 * @param runs all of them, newest first
 * @param fields the schema's top-level fields, in its order
 * @param groups the number of reports in each group that has any
 */
public record LedgerStatistics(
        LedgerStatus status,
        List<RunEntry> runs,
        List<RunOutcomeCount> outcomes,
        List<FieldStatistics> fields,
        Map<ReportGroup, Long> groups,
        Duplicates duplicates) {

    /**
     * How many tickets of open reports have each value of a field. Only enums and booleans are counted.
     *
     * @param choices the values that the schema allows, in its order; empty for any other kind of field
     * @param other tickets from an earlier schema, with a value that this one does not list
     */
    public record FieldStatistics(
            String name, Map<String, Long> choices, long absent, long other, boolean list, double meanLength) {}

    public long count(ReportGroup group) {
        return groups.getOrDefault(group, 0L);
    }
}
