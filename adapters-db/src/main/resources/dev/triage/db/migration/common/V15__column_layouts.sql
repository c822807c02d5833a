-- What each column was guessed to be. The digest is of the table's headers and the column's own, so no text is kept.
CREATE TABLE column_choice (
    column_digest BIGINT PRIMARY KEY,
    column_use    VARCHAR NOT NULL
);

-- What the user can do about a problem, by the name of a Remedy. Release 0.1 wrote that into the message.
ALTER TABLE intake_problem ADD COLUMN remedy VARCHAR;

CREATE OR REPLACE VIEW audit_intake_problems AS
SELECT run_id, file, line, message, remedy
FROM intake_problem;
