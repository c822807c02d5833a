package dev.triage.ports.in;

import java.util.List;
import java.util.Map;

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

    /** Besides trouble, it tells of the tickets that newly match {@code where}, as a filter's does; of none if that is empty. */
    Notifier notifier(String webhookUrl, Map<String, List<String>> where);
}
