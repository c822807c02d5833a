-- What a tracker says about a report, apart from its text.
ALTER TABLE report ADD COLUMN created_at TIMESTAMP WITH TIME ZONE;
ALTER TABLE report ADD COLUMN status VARCHAR;
ALTER TABLE report ADD COLUMN is_closed BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE report ADD COLUMN is_confidential BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE report ADD COLUMN second_id VARCHAR;

-- The checkpoints that a source reads back, such as where a tracker's next reading starts.
CREATE TABLE source_cursor (
    name         VARCHAR PRIMARY KEY,
    cursor_value VARCHAR NOT NULL
);

CREATE OR REPLACE VIEW audit_reports AS
SELECT p.id AS report_id, p.report_key, t.title, t.body, p.url, p.origin, r.number AS revision, r.state, r.kind, r.reason,
       CASE WHEN r.state = 'resolved' THEN a.ticket END AS ticket,
       r.state = 'resolved' AND r.ticket_task < (SELECT MAX(version) FROM task) AS stale,
       (SELECT COUNT(*) FROM attempt x WHERE x.report_id = p.id) AS attempts,
       (SELECT SUM(x.cost_usd) FROM attempt x WHERE x.report_id = p.id) AS cost_usd,
       p.source, t.details, p.created_at, p.status, p.is_closed, p.is_confidential
FROM report p
JOIN revision r ON r.report_id = p.id AND COALESCE(r.is_current, FALSE)
LEFT JOIN revision_text t ON t.id = r.id
LEFT JOIN attempt a ON a.id = r.ticket_attempt_id;
