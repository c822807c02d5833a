-- The ledger, in SQL that H2 and PostgreSQL both run. Users query the audit views, not these tables.
-- There are no foreign keys: each would cost an index and a look-up for every report, and nothing is ever deleted from
-- a table that another refers to.

CREATE TABLE run (
    id                 BIGINT PRIMARY KEY,
    command            VARCHAR NOT NULL,
    actor              VARCHAR NOT NULL,
    started_at         TIMESTAMP WITH TIME ZONE NOT NULL,
    ended_at           TIMESTAMP WITH TIME ZONE,
    outcome            VARCHAR NOT NULL,
    message            VARCHAR,
    -- A digest of the keys or kinds that the run reopened, by which the same command finds it after a halt.
    choice_digest      BIGINT,
    resolved           BIGINT DEFAULT 0 NOT NULL,
    retryable          BIGINT DEFAULT 0 NOT NULL,
    failed             BIGINT DEFAULT 0 NOT NULL,
    attempts           BIGINT DEFAULT 0 NOT NULL,
    probes             BIGINT DEFAULT 0 NOT NULL,
    known_cost_usd     NUMERIC(30, 18) DEFAULT 0 NOT NULL,
    unknown_costs      BIGINT DEFAULT 0 NOT NULL,
    unrecorded_at_most BIGINT DEFAULT 0 NOT NULL
);

CREATE TABLE task (
    version      INTEGER PRIMARY KEY,
    run_id       BIGINT NOT NULL,
    created_at   TIMESTAMP WITH TIME ZONE NOT NULL,
    schema_json  VARCHAR NOT NULL,
    instructions VARCHAR NOT NULL
);

CREATE TABLE report (
    id             BIGINT PRIMARY KEY,
    report_key     VARCHAR NOT NULL,
    url            VARCHAR,
    source         VARCHAR,
    origin         VARCHAR NOT NULL,
    whole_file     BOOLEAN NOT NULL,
    updated_millis BIGINT NOT NULL,
    label_names    VARCHAR ARRAY,
    label_values   VARCHAR ARRAY,
    forgotten      BOOLEAN DEFAULT FALSE NOT NULL
);
CREATE INDEX report_by_key ON report (report_key);

-- Each text of a report has a state of its own, so going back to an earlier text brings its outcome back too.
-- A forgotten report has no current revision.
CREATE TABLE revision (
    id                BIGINT PRIMARY KEY,
    report_id         BIGINT NOT NULL,
    number            INTEGER NOT NULL,
    run_id            BIGINT NOT NULL,
    title_digest      BIGINT NOT NULL,
    body_digest       BIGINT NOT NULL,
    text_length       INTEGER NOT NULL,
    is_current        BOOLEAN NOT NULL,
    state             VARCHAR DEFAULT 'pending' NOT NULL,
    kind              VARCHAR,
    reason            VARCHAR,
    -- Rises at each reopening. Only attempts of this round count toward the limits, or may change the state.
    round             INTEGER DEFAULT 0 NOT NULL,
    chosen_by_run     BIGINT,
    -- The last ticket, kept while the revision is reopened.
    ticket_attempt_id BIGINT,
    ticket_task       INTEGER
);
CREATE INDEX revision_by_report ON revision (report_id, is_current);
-- With the last two columns, `status` counts failures and stale tickets from the index alone.
CREATE INDEX revision_by_state ON revision (is_current, state, id, kind, ticket_task);

-- Apart from its revision, because H2 writes a whole row anew at each update.
CREATE TABLE revision_text (
    id      BIGINT PRIMARY KEY,
    title   VARCHAR NOT NULL,
    body    VARCHAR NOT NULL,
    details VARCHAR NOT NULL
);

CREATE TABLE attempt (
    id                 BIGINT PRIMARY KEY,
    report_id          BIGINT NOT NULL,
    revision_id        BIGINT NOT NULL,
    round              INTEGER NOT NULL,
    run_id             BIGINT NOT NULL,
    task_version       INTEGER NOT NULL,
    purpose            VARCHAR NOT NULL,
    backend            VARCHAR NOT NULL,
    model              VARCHAR NOT NULL,
    started_at         TIMESTAMP WITH TIME ZONE NOT NULL,
    duration_ms        BIGINT NOT NULL,
    kind               VARCHAR,
    retryable          BOOLEAN NOT NULL,
    subtype            VARCHAR,
    input_tokens       BIGINT,
    output_tokens      BIGINT,
    cache_write_tokens BIGINT,
    cache_read_tokens  BIGINT,
    cost_usd           NUMERIC(30, 18),
    request_id         VARCHAR,
    reason             VARCHAR,
    raw_output         VARCHAR,
    ticket             VARCHAR,
    -- Arrays, where a row a field would make five inserts of one.
    field_names        VARCHAR ARRAY,
    field_values       VARCHAR ARRAY
);
CREATE INDEX attempt_by_report ON attempt (report_id);
-- H2 has no hash join, so without this a join from audit_runs reads every attempt once for each run.
CREATE INDEX attempt_by_run ON attempt (run_id);

-- One row. Writers lock it to take ids, so attempt ids rise in the order of their commits.
CREATE TABLE attempt_counter (last_id BIGINT NOT NULL);
INSERT INTO attempt_counter VALUES (0);

CREATE TABLE attempt_error (
    attempt_id BIGINT NOT NULL,
    seq        INTEGER NOT NULL,
    message    VARCHAR NOT NULL,
    PRIMARY KEY (attempt_id, seq)
);

CREATE TABLE report_action (
    report_id BIGINT NOT NULL,
    action    VARCHAR NOT NULL,
    detail    VARCHAR NOT NULL,
    actor     VARCHAR NOT NULL,
    acted_at  TIMESTAMP WITH TIME ZONE NOT NULL,
    run_id    BIGINT
);
CREATE INDEX action_by_report ON report_action (report_id);

CREATE TABLE intake_problem (
    run_id  BIGINT NOT NULL,
    file    VARCHAR NOT NULL,
    line    BIGINT,
    message VARCHAR NOT NULL
);
CREATE INDEX problem_by_run ON intake_problem (run_id);

-- The ticket that `export --new` last gave for each report.
CREATE TABLE export_mark (
    report_id   BIGINT PRIMARY KEY,
    attempt_id  BIGINT NOT NULL,
    exported_at TIMESTAMP WITH TIME ZONE NOT NULL
);

-- Files that were read whole: a digest of the path, and one of the path, size, time and options.
CREATE TABLE file_read (
    path_digest  BIGINT PRIMARY KEY,
    stamp_digest BIGINT NOT NULL
);

-- 1 to 1,000, for views that turn an array into rows.
CREATE TABLE ordinal (n INTEGER PRIMARY KEY);
INSERT INTO ordinal
SELECT 1 + ones.d + 10 * tens.d + 100 * hundreds.d
FROM (VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)) AS ones (d),
     (VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)) AS tens (d),
     (VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)) AS hundreds (d);
