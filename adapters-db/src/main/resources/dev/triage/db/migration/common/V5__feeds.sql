-- The ticket that each feed last gave for each report. The feed with no name is ''.
CREATE TABLE feed_mark (
    report_id   BIGINT NOT NULL,
    feed        VARCHAR NOT NULL,
    attempt_id  BIGINT NOT NULL,
    exported_at TIMESTAMP WITH TIME ZONE NOT NULL,
    PRIMARY KEY (report_id, feed)
);
INSERT INTO feed_mark SELECT report_id, '', attempt_id, exported_at FROM export_mark;

CREATE OR REPLACE VIEW audit_exports AS
SELECT m.report_id, p.report_key, m.attempt_id, m.exported_at, NULLIF(m.feed, '') AS feed
FROM feed_mark m
JOIN report p ON p.id = m.report_id
WHERE NOT p.forgotten;

DROP TABLE export_mark;
