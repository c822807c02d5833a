package dev.triage.ports;

import dev.triage.domain.FailureKind;
import dev.triage.domain.When;
import dev.triage.domain.retry.ReportState;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a {@link ReportFilter}, which explains the conditions. Each method replaces its condition. */
public final class ReportFilterBuilder {
    private Collection<String> keys = List.of();
    private Collection<Long> ids = List.of();
    private Collection<ReportState> states = Set.of();
    private Collection<FailureKind> kinds = Set.of();
    private boolean stale;
    private Map<String, List<String>> where = Map.of();
    private @Nullable When since;
    private @Nullable When before;
    private @Nullable Long run;
    private @Nullable Integer task;
    private boolean open;
    private boolean unreviewed;
    private @Nullable Integer sample;

    ReportFilterBuilder() {}

    public ReportFilterBuilder keys(Collection<String> keys) {
        this.keys = keys;
        return this;
    }

    public ReportFilterBuilder ids(Collection<Long> ids) {
        this.ids = ids;
        return this;
    }

    public ReportFilterBuilder states(Collection<ReportState> states) {
        this.states = states;
        return this;
    }

    public ReportFilterBuilder kinds(Collection<FailureKind> kinds) {
        this.kinds = kinds;
        return this;
    }

    public ReportFilterBuilder stale(boolean stale) {
        this.stale = stale;
        return this;
    }

    public ReportFilterBuilder where(Map<String, List<String>> where) {
        this.where = where;
        return this;
    }

    public ReportFilterBuilder since(@Nullable When since) {
        this.since = since;
        return this;
    }

    public ReportFilterBuilder before(@Nullable When before) {
        this.before = before;
        return this;
    }

    public ReportFilterBuilder run(@Nullable Long run) {
        this.run = run;
        return this;
    }

    public ReportFilterBuilder task(@Nullable Integer task) {
        this.task = task;
        return this;
    }

    public ReportFilterBuilder open(boolean open) {
        this.open = open;
        return this;
    }

    public ReportFilterBuilder unreviewed(boolean unreviewed) {
        this.unreviewed = unreviewed;
        return this;
    }

    public ReportFilterBuilder sample(@Nullable Integer sample) {
        this.sample = sample;
        return this;
    }

    public ReportFilter build() {
        return new ReportFilter(
                List.copyOf(keys),
                List.copyOf(ids),
                Set.copyOf(states),
                Set.copyOf(kinds),
                stale,
                where,
                since,
                before,
                run,
                task,
                open,
                unreviewed,
                sample);
    }
}
