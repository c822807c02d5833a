-- The tables that Spring Batch 6's JDBC job repository expects, in types that H2 and PostgreSQL share.

CREATE SEQUENCE batch_job_instance_seq;
CREATE SEQUENCE batch_job_execution_seq;
CREATE SEQUENCE batch_step_execution_seq;

CREATE TABLE batch_job_instance (
    job_instance_id BIGINT PRIMARY KEY,
    version         BIGINT,
    job_name        VARCHAR NOT NULL,
    job_key         VARCHAR NOT NULL,
    UNIQUE (job_name, job_key)
);

CREATE TABLE batch_job_execution (
    job_execution_id BIGINT PRIMARY KEY,
    version          BIGINT,
    job_instance_id  BIGINT NOT NULL REFERENCES batch_job_instance,
    create_time      TIMESTAMP NOT NULL,
    start_time       TIMESTAMP,
    end_time         TIMESTAMP,
    status           VARCHAR,
    exit_code        VARCHAR,
    exit_message     VARCHAR,
    last_updated     TIMESTAMP
);

CREATE TABLE batch_job_execution_params (
    job_execution_id BIGINT NOT NULL REFERENCES batch_job_execution,
    parameter_name   VARCHAR NOT NULL,
    parameter_type   VARCHAR NOT NULL,
    parameter_value  VARCHAR,
    identifying      CHAR(1) NOT NULL
);

CREATE TABLE batch_job_execution_context (
    job_execution_id   BIGINT PRIMARY KEY REFERENCES batch_job_execution,
    short_context      VARCHAR NOT NULL,
    serialized_context VARCHAR
);

CREATE TABLE batch_step_execution (
    step_execution_id  BIGINT PRIMARY KEY,
    version            BIGINT NOT NULL,
    step_name          VARCHAR NOT NULL,
    job_execution_id   BIGINT NOT NULL REFERENCES batch_job_execution,
    create_time        TIMESTAMP NOT NULL,
    start_time         TIMESTAMP,
    end_time           TIMESTAMP,
    status             VARCHAR,
    commit_count       BIGINT,
    read_count         BIGINT,
    filter_count       BIGINT,
    write_count        BIGINT,
    read_skip_count    BIGINT,
    write_skip_count   BIGINT,
    process_skip_count BIGINT,
    rollback_count     BIGINT,
    exit_code          VARCHAR,
    exit_message       VARCHAR,
    last_updated       TIMESTAMP
);

CREATE TABLE batch_step_execution_context (
    step_execution_id  BIGINT PRIMARY KEY REFERENCES batch_step_execution,
    short_context      VARCHAR NOT NULL,
    serialized_context VARCHAR
);
