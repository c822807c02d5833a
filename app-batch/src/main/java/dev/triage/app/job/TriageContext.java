package dev.triage.app.job;

import dev.triage.domain.retry.AttemptSetup;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;

/** What a triage step works on, and whom it tells. */
public record TriageContext(Ledger ledger, AttemptSetup run, DueScope scope, StopSignal stop, RunListener listener) {}
