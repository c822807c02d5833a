package dev.triage.app.job;

import dev.triage.domain.retry.RunContext;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;

/** What a triage step works on, and whom it tells. */
public record TriageContext(Ledger ledger, RunContext run, DueScope scope, StopSignal stop, RunListener listener) {}
