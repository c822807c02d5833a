-- The issue of each report that was read from a tracker, as it was last seen. A value is written as "labels:bug".
CREATE TABLE tracker_issue (
    report_id    BIGINT PRIMARY KEY,
    project      VARCHAR NOT NULL,
    issue_id     VARCHAR NOT NULL,
    closed       BOOLEAN NOT NULL,
    issue_values VARCHAR ARRAY NOT NULL,
    state        VARCHAR DEFAULT 'none' NOT NULL
);

-- Each write to a tracker, stored before it is sent. `ok` is null until it is known to have arrived or not.
CREATE TABLE publication (
    id         BIGINT PRIMARY KEY,
    report_id  BIGINT NOT NULL,
    run_id     BIGINT NOT NULL,
    action     VARCHAR NOT NULL,
    detail     VARCHAR,
    author     VARCHAR NOT NULL,
    written_at TIMESTAMP WITH TIME ZONE NOT NULL,
    ok         BOOLEAN,
    kind       VARCHAR,
    retryable  BOOLEAN DEFAULT FALSE NOT NULL,
    reason     VARCHAR
);
CREATE INDEX publication_by_report ON publication (report_id);

-- The label groups, fields and comments that people have taken over.
CREATE TABLE human_change (
    report_id        BIGINT NOT NULL,
    group_name       VARCHAR NOT NULL,
    issue_values     VARCHAR ARRAY NOT NULL,
    events           INTEGER NOT NULL,
    last_publication BIGINT NOT NULL,
    changed_at       TIMESTAMP WITH TIME ZONE NOT NULL,
    PRIMARY KEY (report_id, group_name)
);

CREATE VIEW audit_publications AS
SELECT w.report_id, p.report_key, w.run_id, w.action, w.detail, w.ok, w.kind, w.retryable, w.reason,
       w.id AS publication_id, w.written_at, w.author
FROM publication w
JOIN report p ON p.id = w.report_id;
