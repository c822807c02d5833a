package dev.triage.ports;

import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.When;
import dev.triage.domain.lifecycle.Reopening;
import dev.triage.domain.retry.ReportState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks reports. A report must meet every condition that is given, and an empty one is not given. Make one with {@link #builder}.
 *
 * @param keys with {@code ids}, the reports that are named; an id serves where a key belongs to several reports
 * @param kinds of the last failure
 * @param stale only those whose ticket came from an earlier task
 * @param where for each of these fields, the ticket must have one of the values, in any letter case. In a list, any item will do
 * @param since with {@code before}, {@code run} and {@code task}, a condition on the last attempt at the report's text
 * @param run a run's number, or {@link #LAST_RUN}
 * @param task a version of the task
 * only those with a ticket that nobody has reviewed
 * @param open only those that are not closed in their tracker
 * @param unreviewed only those with a ticket that nobody has reviewed
 * @param sample only so many, spread evenly, and the same ones in any ledger that holds the same keys
 */
public record ReportFilter(
        List<String> keys,
        List<Long> ids,
        Set<ReportState> states,
        Set<FailureKind> kinds,
        boolean stale,
        Map<String, List<String>> where,
        @Nullable When since,
        @Nullable When before,
        @Nullable Long run,
        @Nullable Integer task,
        boolean open,
        boolean unreviewed,
        @Nullable Integer sample) {
    /** Stands for the last run or retry. */
    public static final long LAST_RUN = -1;

    public static final ReportFilter ALL = builder().build();

    public ReportFilter {
        keys = List.copyOf(keys);
        ids = List.copyOf(ids);
        states = Set.copyOf(states);
        kinds = Set.copyOf(kinds);
        where = Map.copyOf(where);
    }

    public static ReportFilterBuilder builder() {
        return new ReportFilterBuilder();
    }

    public ReportFilterBuilder toBuilder() {
        return builder()
                .keys(keys)
                .ids(ids)
                .states(states)
                .kinds(kinds)
                .stale(stale)
                .where(where)
                .since(since)
                .before(before)
                .run(run)
                .task(task)
                .open(open)
                .unreviewed(unreviewed)
                .sample(sample);
    }

    public static ReportFilter named(List<String> keys, List<Long> ids) {
        return builder().keys(keys).ids(ids).build();
    }

    public ReportFilter withStates(Set<ReportState> states) {
        return toBuilder().states(states).build();
    }

    public ReportFilter withKinds(Set<FailureKind> kinds) {
        return toBuilder().kinds(kinds).build();
    }

    public ReportFilter withStale(boolean stale) {
        return toBuilder().stale(stale).build();
    }

    public ReportFilter withWhere(Map<String, List<String>> where) {
        return toBuilder().where(where).build();
    }

    public ReportFilter withSample(@Nullable Integer sample) {
        return toBuilder().sample(sample).build();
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
                && ((where.isEmpty() && !unreviewed) || state == ReportState.RESOLVED);
    }

    public boolean limitsLastAttempt() {
        return since != null || before != null || run != null || task != null;
    }

    /** Tests the {@code where} condition. */
    public boolean matchesWhere(@Nullable Ticket ticket) {
        return where.entrySet().stream()
                .allMatch(wanted -> ticket != null
                        && wanted.getValue().stream().anyMatch(value -> ticket.has(wanted.getKey(), value)));
    }

    public boolean picksAll() {
        return equals(ALL);
    }

    /** The conditions other than names, in words. Two spellings of one filter give the same text, on any day. */
    public String conditions() {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("state ", either(states.stream().map(ReportState::label)));
        parts.put("kind ", either(kinds.stream().map(FailureKind::label)));
        new TreeMap<>(where)
                .forEach((field, values) -> parts.put(
                        field + "=",
                        either(values.stream()
                                .map(value -> value.isEmpty() ? "(none)" : value.toLowerCase(Locale.ROOT)))));
        parts.put("since ", Objects.toString(since, ""));
        parts.put("before ", Objects.toString(before, ""));
        parts.put("run ", Objects.equals(run, LAST_RUN) ? "last" : Objects.toString(run, ""));
        parts.put("task ", Objects.toString(task, ""));
        parts.put("a sample of ", Objects.toString(sample, ""));
        parts.put(
                "",
                Stream.of(stale ? "stale" : "", open ? "open" : "", unreviewed ? "unreviewed" : "")
                        .filter(word -> !word.isEmpty())
                        .collect(Collectors.joining(", ")));
        return parts.entrySet().stream()
                .filter(part -> !part.getValue().isEmpty())
                .map(part -> part.getKey() + part.getValue())
                .collect(Collectors.joining(", "));
    }

    private static String either(Stream<String> values) {
        return values.sorted().distinct().collect(Collectors.joining(" or "));
    }
}
