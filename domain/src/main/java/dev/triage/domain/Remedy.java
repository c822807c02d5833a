package dev.triage.domain;

/**
 * What a user can do about a refusal or a notice. The engine names no flag or command, so each front end puts these in its
 * own words. The ledger stores the names of those that go with an intake problem.
 */
public enum Remedy implements LowerCaseEnum {
    NAME_A_LEDGER,
    NAME_A_FOLDER,
    MOVE_TO_POSTGRES,
    RAISE_TIME_LIMIT,
    LIST_VIEWS,
    LIST_KEYS,
    NAME_BY_ID,
    NAME_ANOTHER_OUTPUT,
    NAME_EXECUTABLE,
    USE_AGENT_BACKEND,
    NAME_ID_FIELD,
    NAME_TEXT_FIELDS,
    NAME_BODY_FIELDS,
    NAME_ENCODING,
    SKIP_CLOSED,
    SKIP_CONFIDENTIAL,
    SKIP_NONE,
    RETRY_STALE,
    RUN_WITHOUT_SAMPLE,
    TRY_ELSEWHERE,
    ABANDON_MESSAGE_BATCH,
    RAISE_BUDGET,
    GIVE_PRICE,
    USE_MESSAGE_BATCHES,
    RUN_WITHOUT_WORKERS,
    TRY_THE_DEMO
}
