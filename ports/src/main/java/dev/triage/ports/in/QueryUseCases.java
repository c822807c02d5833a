package dev.triage.ports.in;

/** Questions to a ledger. They work while a run is going. */
public interface QueryUseCases {}
