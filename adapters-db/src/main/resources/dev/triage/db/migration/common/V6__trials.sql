-- Trials. Their calls are no attempts: they move no report, and belong to no task.

CREATE TABLE trial_variant (
    id                BIGINT PRIMARY KEY,
    run_id            BIGINT NOT NULL,
    backend           VARCHAR NOT NULL,
    model             VARCHAR NOT NULL,
    instructions_name VARCHAR NOT NULL,
    instructions      VARCHAR NOT NULL,
    schema_json       VARCHAR NOT NULL,
    examples          INTEGER NOT NULL
);

CREATE TABLE trial_call (
    id            BIGINT PRIMARY KEY,
    variant_id    BIGINT NOT NULL,
    report_id     BIGINT NOT NULL,
    revision_id   BIGINT NOT NULL,
    -- A digest of all that the first call sent, by which a later trial finds the answer. Null once the answer is erased.
    question      BIGINT,
    started_at    TIMESTAMP WITH TIME ZONE NOT NULL,
    duration_ms   BIGINT NOT NULL,
    -- Where this call left the question, in the words of a report's state.
    state         VARCHAR NOT NULL,
    kind          VARCHAR,
    retryable     BOOLEAN NOT NULL,
    reason        VARCHAR,
    raw_output    VARCHAR,
    ticket        VARCHAR,
    field_names   VARCHAR ARRAY,
    field_values  VARCHAR ARRAY,
    input_tokens  BIGINT,
    output_tokens BIGINT,
    cost_usd      NUMERIC(30, 18),
    request_id    VARCHAR
);
CREATE INDEX trial_call_by_report ON trial_call (report_id, question);

CREATE VIEW audit_trials AS
SELECT c.id AS call_id, v.run_id, c.report_id, p.report_key, r.number AS revision, v.backend, v.model,
       v.instructions_name, v.instructions, v.examples, c.started_at, c.duration_ms, c.kind IS NULL AS ok, c.kind,
       c.retryable, c.reason, c.raw_output, c.ticket, c.input_tokens, c.output_tokens, c.cost_usd, c.request_id
FROM trial_call c
LEFT JOIN trial_variant v ON v.id = c.variant_id
LEFT JOIN report p ON p.id = c.report_id
LEFT JOIN revision r ON r.id = c.revision_id;
