package dev.triage.ports.in;

import dev.triage.domain.LowerCaseEnum;

/** What a run is for. The ledger stores it as the run's command. */
public enum RunKind implements LowerCaseEnum {
    RUN,
    RETRY,
    IMPORT,
    PUBLISH,
    CANCEL,
    TRIAL
}
