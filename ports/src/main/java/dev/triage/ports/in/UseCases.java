package dev.triage.ports.in;

/** All that the engine does with one ledger. The command line and a Java program both enter here. */
public interface UseCases {
    /** For messages: an absolute path, or a URL with no secret in it. */
    String ledgerName();

    RunUseCases runs();

    TrialUseCase trials();

    TrackerUseCases trackers();

    QueryUseCases queries();

    SimilarUseCases similar();

    ReviewUseCases reviews();

    AdminUseCases admin();

    DemoUseCase demo();
}
