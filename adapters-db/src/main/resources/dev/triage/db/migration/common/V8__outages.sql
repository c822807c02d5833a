-- One row for each probe that got no answer. The run's unanswered calls between these times count toward no limit.
CREATE TABLE outage (
    run_id     BIGINT NOT NULL,
    started_at TIMESTAMP WITH TIME ZONE NOT NULL,
    probed_at  TIMESTAMP WITH TIME ZONE NOT NULL
);

-- Since when the API has not shown the batch or its results. It is given up only after a day of that.
ALTER TABLE message_batch ADD COLUMN missing_since TIMESTAMP WITH TIME ZONE;
