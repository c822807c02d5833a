-- What people have decided about a report's ticket, and the ticket as they last left it.
CREATE TABLE review (
    report_id     BIGINT PRIMARY KEY,
    seen_ticket   VARCHAR NOT NULL,
    choice_fields VARCHAR ARRAY NOT NULL
);

-- A row for each corrected field, and one with no field for an acceptance.
CREATE TABLE review_decision (
    report_id      BIGINT NOT NULL,
    field          VARCHAR,
    value_json     VARCHAR,
    field_value    VARCHAR,
    model_value    VARCHAR,
    lapsed_in_task INTEGER,
    actor          VARCHAR NOT NULL,
    note           VARCHAR,
    reviewed_at    TIMESTAMP WITH TIME ZONE NOT NULL
);
CREATE INDEX decision_by_report ON review_decision (report_id);

-- An answer of the model with the people's values laid over it. The digest is 0 if they change nothing.
CREATE TABLE reviewed_ticket (
    attempt_id   BIGINT PRIMARY KEY,
    report_id    BIGINT NOT NULL,
    revision_id  BIGINT NOT NULL,
    ticket       VARCHAR NOT NULL,
    field_names  VARCHAR ARRAY NOT NULL,
    field_values VARCHAR ARRAY NOT NULL,
    digest       BIGINT NOT NULL,
    reviewed     BOOLEAN NOT NULL
);
CREATE INDEX reviewed_by_report ON reviewed_ticket (report_id);

ALTER TABLE feed_mark ADD COLUMN review_digest BIGINT DEFAULT 0 NOT NULL;

-- For each block of attempts, the revisions that had one with a ticket's value, or in a run, a task or a minute.
CREATE TABLE attempt_index (
    facet        VARCHAR NOT NULL,
    term         BIGINT NOT NULL,
    block        BIGINT NOT NULL,
    revision_ids VARCHAR NOT NULL,
    PRIMARY KEY (facet, term, block)
);
ALTER TABLE attempt_counter ADD COLUMN indexed_id BIGINT DEFAULT 0 NOT NULL;

-- Who and why. An action with no report is a change of the task.
ALTER TABLE report_action ALTER COLUMN report_id DROP NOT NULL;
ALTER TABLE report_action ADD COLUMN note VARCHAR;
ALTER TABLE run ADD COLUMN note VARCHAR;
ALTER TABLE run ADD COLUMN triage_version VARCHAR;

CREATE VIEW audit_reviews AS
SELECT d.report_id, p.report_key, d.field, d.model_value, d.field_value, d.actor, d.note, d.reviewed_at
FROM review_decision d
JOIN report p ON p.id = d.report_id;

CREATE OR REPLACE VIEW audit_reports AS
SELECT p.id AS report_id, p.report_key, t.title, t.body, p.url, p.origin, r.number AS revision, r.state, r.kind, r.reason,
       CASE WHEN r.state = 'resolved' THEN COALESCE(v.ticket, a.ticket) END AS ticket,
       r.state = 'resolved' AND r.ticket_task < (SELECT MAX(version) FROM task) AS stale,
       (SELECT COUNT(*) FROM attempt x WHERE x.report_id = p.id) AS attempts,
       (SELECT SUM(x.cost_usd) FROM attempt x WHERE x.report_id = p.id) AS cost_usd,
       p.source, t.details, p.created_at, p.status, p.is_closed, p.is_confidential,
       r.state = 'resolved' AND COALESCE(v.reviewed, FALSE) AS reviewed
FROM report p
JOIN revision r ON r.report_id = p.id AND COALESCE(r.is_current, FALSE)
LEFT JOIN revision_text t ON t.id = r.id
LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
LEFT JOIN reviewed_ticket v ON v.attempt_id = r.ticket_attempt_id;

CREATE OR REPLACE VIEW audit_fields AS
SELECT p.id AS report_id, p.report_key, (COALESCE(v.field_names, a.field_names))[o.n] AS field,
       (COALESCE(v.field_values, a.field_values))[o.n] AS field_value
FROM report p
JOIN revision r ON r.report_id = p.id AND COALESCE(r.is_current, FALSE) AND r.state = 'resolved'
LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
LEFT JOIN reviewed_ticket v ON v.attempt_id = r.ticket_attempt_id
LEFT JOIN ordinal o ON o.n <= CARDINALITY(COALESCE(v.field_names, a.field_names))
WHERE o.n IS NOT NULL;

CREATE OR REPLACE VIEW audit_actions AS
SELECT x.report_id, p.report_key, x.action, x.detail, x.actor, x.acted_at, x.run_id, x.note
FROM report_action x
LEFT JOIN report p ON p.id = x.report_id;

CREATE OR REPLACE VIEW audit_runs AS
SELECT id AS run_id, command, started_at, ended_at, outcome, resolved, retryable, failed,
       CASE WHEN known_cost_usd > 0 OR unknown_costs = 0 THEN known_cost_usd END AS cost_usd,
       attempts, probes, unknown_costs, actor, message,
       CASE WHEN outcome IN ('running', 'lost') THEN unrecorded_at_most ELSE 0 END AS unrecorded_at_most,
       note, triage_version
FROM run;
