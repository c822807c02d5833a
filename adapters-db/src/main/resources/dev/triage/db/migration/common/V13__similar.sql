-- Similar reports. These tables refer to texts and hold none.

-- The reports whose text, time, project or confidentiality changed, for the search index to follow.
-- A row with no report says that a text was erased, and makes every index start anew.
CREATE TABLE report_change (
    id        BIGINT PRIMARY KEY,
    report_id BIGINT
);

-- What a run shows the model, beside each report.
ALTER TABLE run ADD COLUMN duplicates BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE run ADD COLUMN examples INTEGER DEFAULT 0 NOT NULL;

-- What the step `similar` chose for each due revision. It stays while the revision is in a message batch.
CREATE TABLE due_similar (
    revision_id         BIGINT NOT NULL,
    role                VARCHAR NOT NULL,
    place               INTEGER NOT NULL,
    similar_revision_id BIGINT NOT NULL,
    score               DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (revision_id, role, place)
);

CREATE TABLE attempt_similar (
    attempt_id          BIGINT NOT NULL,
    role                VARCHAR NOT NULL,
    place               INTEGER NOT NULL,
    similar_revision_id BIGINT NOT NULL,
    score               DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (attempt_id, role, place)
);

CREATE VIEW audit_similar AS
SELECT s.attempt_id, a.report_id, p.report_key, a.run_id, s.role, s.place AS rank, r.report_id AS similar_report_id,
       o.report_key AS similar_key, r.number AS similar_revision, s.score
FROM attempt_similar s
JOIN attempt a ON a.id = s.attempt_id
JOIN report p ON p.id = a.report_id
LEFT JOIN revision r ON r.id = s.similar_revision_id
LEFT JOIN report o ON o.id = r.report_id;
