-- What users query. Columns may be added; none that a release had may go.
-- The outer joins fix H2's order of tables, and COALESCE hides is_current from its planner. A ledger that grew a little
-- each night has no statistics, and H2 would then scan the index by state once for every row of a user's join.

CREATE VIEW audit_reports AS
SELECT p.id AS report_id, p.report_key, t.title, t.body, p.url, p.origin, r.number AS revision, r.state, r.kind, r.reason,
       CASE WHEN r.state = 'resolved' THEN a.ticket END AS ticket,
       r.state = 'resolved' AND r.ticket_task < (SELECT MAX(version) FROM task) AS stale,
       (SELECT COUNT(*) FROM attempt x WHERE x.report_id = p.id) AS attempts,
       (SELECT SUM(x.cost_usd) FROM attempt x WHERE x.report_id = p.id) AS cost_usd,
       p.source, t.details
FROM report p
JOIN revision r ON r.report_id = p.id AND COALESCE(r.is_current, FALSE)
LEFT JOIN revision_text t ON t.id = r.id
LEFT JOIN attempt a ON a.id = r.ticket_attempt_id;

CREATE VIEW audit_attempts AS
SELECT a.id AS attempt_id, a.report_id, p.report_key, r.number AS revision, a.run_id, a.task_version, a.purpose,
       a.backend, a.model, a.started_at, a.duration_ms, a.kind IS NULL AS ok, a.kind, a.retryable, a.reason, a.subtype,
       a.raw_output, a.input_tokens, a.output_tokens, a.cost_usd, a.request_id,
       a.cache_write_tokens, a.cache_read_tokens, a.ticket
FROM attempt a
JOIN report p ON p.id = a.report_id
LEFT JOIN revision r ON r.id = a.revision_id;

CREATE VIEW audit_errors AS
SELECT e.attempt_id, p.report_key, e.seq, e.message, a.report_id
FROM attempt_error e
JOIN attempt a ON a.id = e.attempt_id
JOIN report p ON p.id = a.report_id;

CREATE VIEW audit_fields AS
SELECT p.id AS report_id, p.report_key, a.field_names[o.n] AS field, a.field_values[o.n] AS field_value
FROM report p
JOIN revision r ON r.report_id = p.id AND COALESCE(r.is_current, FALSE) AND r.state = 'resolved'
LEFT JOIN attempt a ON a.id = r.ticket_attempt_id
LEFT JOIN ordinal o ON o.n <= CARDINALITY(a.field_names)
WHERE o.n IS NOT NULL;

CREATE VIEW audit_labels AS
SELECT p.id AS report_id, p.report_key, p.label_names[o.n] AS label, p.label_values[o.n] AS label_value
FROM report p
LEFT JOIN ordinal o ON o.n <= COALESCE(CARDINALITY(p.label_names), 0)
WHERE o.n IS NOT NULL;

CREATE VIEW audit_runs AS
SELECT id AS run_id, command, started_at, ended_at, outcome, resolved, retryable, failed,
       CASE WHEN known_cost_usd > 0 OR unknown_costs = 0 THEN known_cost_usd END AS cost_usd,
       attempts, probes, unknown_costs, actor, message,
       CASE WHEN outcome IN ('running', 'lost') THEN unrecorded_at_most ELSE 0 END AS unrecorded_at_most
FROM run;

CREATE VIEW audit_tasks AS
SELECT version AS task_version, run_id, created_at, schema_json, instructions
FROM task;

CREATE VIEW audit_revisions AS
SELECT r.report_id, p.report_key, r.number AS revision, r.is_current, r.run_id, t.title, t.body, t.details
FROM revision r
JOIN report p ON p.id = r.report_id
JOIN revision_text t ON t.id = r.id;

CREATE VIEW audit_actions AS
SELECT x.report_id, p.report_key, x.action, x.detail, x.actor, x.acted_at, x.run_id
FROM report_action x
JOIN report p ON p.id = x.report_id;

CREATE VIEW audit_intake_problems AS
SELECT run_id, file, line, message
FROM intake_problem;

CREATE VIEW audit_exports AS
SELECT m.report_id, p.report_key, m.attempt_id, m.exported_at
FROM export_mark m
JOIN report p ON p.id = m.report_id
WHERE NOT p.forgotten;
