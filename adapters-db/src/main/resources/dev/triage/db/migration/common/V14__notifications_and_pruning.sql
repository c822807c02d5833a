-- At most one row: the last run that a chat has been told of. The webhook's address is stored nowhere.
CREATE TABLE notified_run (run_id BIGINT NOT NULL);

-- The reports whose tickets a chat knows to match a filter.
CREATE TABLE notified_report (
    report_id     BIGINT NOT NULL,
    filter_digest BIGINT NOT NULL,
    PRIMARY KEY (report_id, filter_digest)
);

-- A pruned revision has lost its text, and is never due again.
ALTER TABLE revision ADD COLUMN is_pruned BOOLEAN DEFAULT FALSE NOT NULL;

CREATE OR REPLACE VIEW audit_revisions AS
SELECT r.report_id, p.report_key, r.number AS revision, r.is_current, r.run_id, t.title, t.body, t.details, r.is_pruned
FROM revision r
JOIN report p ON p.id = r.report_id
LEFT JOIN revision_text t ON t.id = r.id
WHERE NOT p.forgotten;
