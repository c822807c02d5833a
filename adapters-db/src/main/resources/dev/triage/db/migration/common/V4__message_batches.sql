-- Message Batches. A row is written before its batch is created, so that a lost reply cannot lose the batch.

CREATE TABLE message_batch (
    id                 BIGINT PRIMARY KEY,
    remote_id          VARCHAR,
    state              VARCHAR NOT NULL,
    message            VARCHAR,
    nonce              VARCHAR NOT NULL,
    run_id             BIGINT NOT NULL,
    task_version       INTEGER NOT NULL,
    model              VARCHAR NOT NULL,
    requests           INTEGER NOT NULL,
    collected          INTEGER DEFAULT 0 NOT NULL,
    sent_at            TIMESTAMP WITH TIME ZONE NOT NULL,
    not_before_millis  BIGINT NOT NULL,
    closed_at          TIMESTAMP WITH TIME ZONE,
    key_mark           INTEGER NOT NULL,
    reserved_usd       NUMERIC(30, 18) NOT NULL,
    cost_usd           NUMERIC(30, 18),
    -- The price when it was sent: the run that collects it may have another model, or other prices.
    input_price        NUMERIC(30, 18),
    output_price       NUMERIC(30, 18),
    cache_read_price   NUMERIC(30, 18),
    long_prompt_tokens BIGINT,
    long_prompt_factor INTEGER
);

-- The last batch that a revision was sent in, and its round then. That batch owes it a result while it is 'submitted'.
ALTER TABLE revision ADD COLUMN batch_id BIGINT;
ALTER TABLE revision ADD COLUMN batch_round INTEGER;

CREATE VIEW audit_batches AS
SELECT id AS batch_number, remote_id AS batch_id, state, closed_at IS NULL AS is_open, run_id, task_version, model,
       requests, collected, sent_at, closed_at, CASE WHEN input_price IS NOT NULL THEN reserved_usd END AS max_cost_usd,
       cost_usd, message
FROM message_batch;
