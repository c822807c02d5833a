-- The state of a retry of a resolved revision, which itself stays resolved. The id is the revision's.
CREATE TABLE redo (
    id    BIGINT PRIMARY KEY,
    state VARCHAR NOT NULL
);
-- Release 0.1 hid a ticket during its retry, and after a crash left it to the next run to bring it back.
UPDATE revision SET state = 'resolved', chosen_by_run = NULL WHERE state = 'pending' AND ticket_task IS NOT NULL;

-- Whether a run was limited to a sample. In an older ledger, all were if reports still wait and only chosen ones were sent.
ALTER TABLE run ADD COLUMN is_sample BOOLEAN DEFAULT FALSE NOT NULL;
UPDATE run SET is_sample = TRUE
WHERE EXISTS (SELECT 1 FROM revision WHERE state = 'pending')
AND NOT EXISTS (SELECT 1 FROM revision WHERE chosen_by_run IS NULL AND state <> 'pending');

-- A run can now outlive one of its workers, so a completed one may have unrecorded calls too.
CREATE OR REPLACE VIEW audit_runs AS
SELECT id AS run_id, command, started_at, ended_at, outcome, resolved, retryable, failed,
       CASE WHEN known_cost_usd > 0 OR unknown_costs = 0 THEN known_cost_usd END AS cost_usd,
       attempts, probes, unknown_costs, actor, message, unrecorded_at_most, note, triage_version
FROM run;
