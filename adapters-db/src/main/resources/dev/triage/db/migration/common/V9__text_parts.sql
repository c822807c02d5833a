-- What it takes to tell an edit from a column that appears or vanishes, without the text. Null where release 0.1 wrote the row.
ALTER TABLE revision ADD COLUMN part_digests VARCHAR;
ALTER TABLE revision ADD COLUMN details_digest BIGINT;
ALTER TABLE revision ADD COLUMN origin_digest BIGINT;

-- Whether updated_millis is only the time of a file.
ALTER TABLE report ADD COLUMN dated_by_file BOOLEAN DEFAULT FALSE NOT NULL;
