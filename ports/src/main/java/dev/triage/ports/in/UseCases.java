package dev.triage.ports.in;

/** All that the engine does with one ledger. The command line and a Java program both enter here. */
public interface UseCases {
    QueryUseCases queries();
}
