package dev.triage.ports;

import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.lifecycle.Reopening;
import dev.triage.domain.retry.ReportState;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Picks reports. A report must meet every condition that is given, and an empty one is not given.
 *
 * @param keys with {@code ids}, the reports that are named; an id serves where a key belongs to several reports
 * @param kinds of the last failure
 * @param stale only those whose ticket came from an earlier task
 * @param where for each of these fields, the ticket must have one of the values, in any letter case
 * @param sample only so many, spread evenly, and the same ones in any ledger that holds the same keys
 */
public record ReportFilter(
        List<String> keys,
        List<Long> ids,
        Set<ReportState> states,
        Set<FailureKind> kinds,
        boolean stale,
        Map<String, List<String>> where,
        @Nullable Integer sample) {
    public static final ReportFilter ALL =
            new ReportFilter(List.of(), List.of(), Set.of(), Set.of(), false, Map.of(), null);

    public ReportFilter {
        keys = List.copyOf(keys);
        ids = List.copyOf(ids);
        states = Set.copyOf(states);
        kinds = Set.copyOf(kinds);
        where = Map.copyOf(where);
    }

    public static ReportFilter named(List<String> keys, List<Long> ids) {
        return new ReportFilter(keys, ids, Set.of(), Set.of(), false, Map.of(), null);
    }

    public ReportFilter withStates(Set<ReportState> states) {
        return new ReportFilter(keys, ids, states, kinds, stale, where, sample);
    }

    public ReportFilter withKinds(Set<FailureKind> kinds) {
        return new ReportFilter(keys, ids, states, kinds, stale, where, sample);
    }

    public ReportFilter withStale(boolean stale) {
        return new ReportFilter(keys, ids, states, kinds, stale, where, sample);
    }

    public ReportFilter withWhere(Map<String, List<String>> where) {
        return new ReportFilter(keys, ids, states, kinds, stale, where, sample);
    }

    public ReportFilter withSample(@Nullable Integer sample) {
        return new ReportFilter(keys, ids, states, kinds, stale, where, sample);
    }

    public boolean namesReports() {
        return !keys.isEmpty() || !ids.isEmpty();
    }

    /** For a use case that takes names alone, and would otherwise ignore the other conditions. */
    public void requireOnlyNames() {
        if (!namesReports() || !equals(named(keys, ids))) {
            throw new InvalidInput("Name the reports by key or id, with no other condition.");
        }
    }

    /** Whether a report in this state can meet the filter: only a resolved one has a ticket, and only some have a failure. */
    public boolean allows(ReportState state) {
        return (states.isEmpty() || states.contains(state))
                && (kinds.isEmpty() || Reopening.keepsFailureIn(state))
                && (where.isEmpty() || state == ReportState.RESOLVED);
    }

    public boolean limitsStates() {
        return !states.isEmpty() || !kinds.isEmpty() || !where.isEmpty();
    }

    /** Tests the {@code where} condition. An empty value matches a field that is null or absent. */
    public boolean matchesWhere(@Nullable Ticket ticket) {
        return where.entrySet().stream()
                .allMatch(wanted -> ticket != null
                        && wanted.getValue().stream()
                                .anyMatch(ticket.fields().getOrDefault(wanted.getKey(), "")::equalsIgnoreCase));
    }

    public boolean picksAll() {
        return equals(ALL);
    }
}
