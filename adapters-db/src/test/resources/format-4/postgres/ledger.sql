--
-- PostgreSQL database dump
--

\restrict uMg3dFhlil29k1NOoTBeQA5MfdQ8h5J8B8DZoqcvepUcD6HYSQC6SxsMXPdsgAe

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: attempt; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attempt (
    id bigint NOT NULL,
    report_id bigint NOT NULL,
    revision_id bigint NOT NULL,
    round integer NOT NULL,
    run_id bigint NOT NULL,
    task_version integer NOT NULL,
    purpose character varying NOT NULL,
    backend character varying NOT NULL,
    model character varying NOT NULL,
    started_at timestamp with time zone NOT NULL,
    duration_ms bigint NOT NULL,
    kind character varying,
    retryable boolean NOT NULL,
    subtype character varying,
    input_tokens bigint,
    output_tokens bigint,
    cache_write_tokens bigint,
    cache_read_tokens bigint,
    cost_usd numeric(30,18),
    request_id character varying,
    reason character varying,
    raw_output character varying,
    ticket character varying,
    field_names character varying[],
    field_values character varying[]
);


--
-- Name: attempt_counter; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attempt_counter (
    last_id bigint NOT NULL
);


--
-- Name: attempt_error; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attempt_error (
    attempt_id bigint NOT NULL,
    seq integer NOT NULL,
    message character varying NOT NULL
);


--
-- Name: report; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.report (
    id bigint NOT NULL,
    report_key character varying NOT NULL,
    url character varying,
    source character varying,
    origin character varying NOT NULL,
    whole_file boolean NOT NULL,
    updated_millis bigint NOT NULL,
    label_names character varying[],
    label_values character varying[],
    forgotten boolean DEFAULT false NOT NULL
);


--
-- Name: report_action; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.report_action (
    report_id bigint NOT NULL,
    action character varying NOT NULL,
    detail character varying NOT NULL,
    actor character varying NOT NULL,
    acted_at timestamp with time zone NOT NULL,
    run_id bigint
);


--
-- Name: audit_actions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_actions AS
 SELECT x.report_id,
    p.report_key,
    x.action,
    x.detail,
    x.actor,
    x.acted_at,
    x.run_id
   FROM (public.report_action x
     JOIN public.report p ON ((p.id = x.report_id)));


--
-- Name: revision; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revision (
    id bigint NOT NULL,
    report_id bigint NOT NULL,
    number integer NOT NULL,
    run_id bigint NOT NULL,
    title_digest bigint NOT NULL,
    body_digest bigint NOT NULL,
    text_length integer NOT NULL,
    is_current boolean NOT NULL,
    state character varying DEFAULT 'pending'::character varying NOT NULL,
    kind character varying,
    reason character varying,
    round integer DEFAULT 0 NOT NULL,
    chosen_by_run bigint,
    ticket_attempt_id bigint,
    ticket_task integer,
    batch_id bigint,
    batch_round integer
);


--
-- Name: audit_attempts; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_attempts AS
 SELECT a.id AS attempt_id,
    a.report_id,
    p.report_key,
    r.number AS revision,
    a.run_id,
    a.task_version,
    a.purpose,
    a.backend,
    a.model,
    a.started_at,
    a.duration_ms,
    (a.kind IS NULL) AS ok,
    a.kind,
    a.retryable,
    a.reason,
    a.subtype,
    a.raw_output,
    a.input_tokens,
    a.output_tokens,
    a.cost_usd,
    a.request_id,
    a.cache_write_tokens,
    a.cache_read_tokens,
    a.ticket
   FROM ((public.attempt a
     JOIN public.report p ON ((p.id = a.report_id)))
     LEFT JOIN public.revision r ON ((r.id = a.revision_id)));


--
-- Name: message_batch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.message_batch (
    id bigint NOT NULL,
    remote_id character varying,
    state character varying NOT NULL,
    message character varying,
    nonce character varying NOT NULL,
    run_id bigint NOT NULL,
    task_version integer NOT NULL,
    model character varying NOT NULL,
    requests integer NOT NULL,
    collected integer DEFAULT 0 NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    not_before_millis bigint NOT NULL,
    closed_at timestamp with time zone,
    key_mark integer NOT NULL,
    reserved_usd numeric(30,18) NOT NULL,
    cost_usd numeric(30,18),
    input_price numeric(30,18),
    output_price numeric(30,18),
    cache_read_price numeric(30,18),
    long_prompt_tokens bigint,
    long_prompt_factor integer
);


--
-- Name: audit_batches; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_batches AS
 SELECT message_batch.id AS batch_number,
    message_batch.remote_id AS batch_id,
    message_batch.state,
    (message_batch.closed_at IS NULL) AS is_open,
    message_batch.run_id,
    message_batch.task_version,
    message_batch.model,
    message_batch.requests,
    message_batch.collected,
    message_batch.sent_at,
    message_batch.closed_at,
        CASE
            WHEN (message_batch.input_price IS NOT NULL) THEN message_batch.reserved_usd
            ELSE NULL::numeric
        END AS max_cost_usd,
    message_batch.cost_usd,
    message_batch.message
   FROM public.message_batch;


--
-- Name: audit_errors; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_errors AS
 SELECT e.attempt_id,
    p.report_key,
    e.seq,
    e.message,
    a.report_id
   FROM ((public.attempt_error e
     JOIN public.attempt a ON ((a.id = e.attempt_id)))
     JOIN public.report p ON ((p.id = a.report_id)));


--
-- Name: export_mark; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.export_mark (
    report_id bigint NOT NULL,
    attempt_id bigint NOT NULL,
    exported_at timestamp with time zone NOT NULL
);


--
-- Name: audit_exports; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_exports AS
 SELECT m.report_id,
    p.report_key,
    m.attempt_id,
    m.exported_at
   FROM (public.export_mark m
     JOIN public.report p ON ((p.id = m.report_id)))
  WHERE (NOT p.forgotten);


--
-- Name: ordinal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ordinal (
    n integer NOT NULL
);


--
-- Name: audit_fields; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_fields AS
 SELECT p.id AS report_id,
    p.report_key,
    a.field_names[o.n] AS field,
    a.field_values[o.n] AS field_value
   FROM (((public.report p
     JOIN public.revision r ON (((r.report_id = p.id) AND COALESCE(r.is_current, false) AND ((r.state)::text = 'resolved'::text))))
     LEFT JOIN public.attempt a ON ((a.id = r.ticket_attempt_id)))
     LEFT JOIN public.ordinal o ON ((o.n <= cardinality(a.field_names))))
  WHERE (o.n IS NOT NULL);


--
-- Name: intake_problem; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.intake_problem (
    run_id bigint NOT NULL,
    file character varying NOT NULL,
    line bigint,
    message character varying NOT NULL
);


--
-- Name: audit_intake_problems; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_intake_problems AS
 SELECT intake_problem.run_id,
    intake_problem.file,
    intake_problem.line,
    intake_problem.message
   FROM public.intake_problem;


--
-- Name: audit_labels; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_labels AS
 SELECT p.id AS report_id,
    p.report_key,
    p.label_names[o.n] AS label,
    p.label_values[o.n] AS label_value
   FROM (public.report p
     LEFT JOIN public.ordinal o ON ((o.n <= COALESCE(cardinality(p.label_names), 0))))
  WHERE (o.n IS NOT NULL);


--
-- Name: revision_text; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revision_text (
    id bigint NOT NULL,
    title character varying NOT NULL,
    body character varying NOT NULL,
    details character varying NOT NULL
);


--
-- Name: task; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.task (
    version integer NOT NULL,
    run_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    schema_json character varying NOT NULL,
    instructions character varying NOT NULL
);


--
-- Name: audit_reports; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_reports AS
 SELECT p.id AS report_id,
    p.report_key,
    t.title,
    t.body,
    p.url,
    p.origin,
    r.number AS revision,
    r.state,
    r.kind,
    r.reason,
        CASE
            WHEN ((r.state)::text = 'resolved'::text) THEN a.ticket
            ELSE NULL::character varying
        END AS ticket,
    (((r.state)::text = 'resolved'::text) AND (r.ticket_task < ( SELECT max(task.version) AS max
           FROM public.task))) AS stale,
    ( SELECT count(*) AS count
           FROM public.attempt x
          WHERE (x.report_id = p.id)) AS attempts,
    ( SELECT sum(x.cost_usd) AS sum
           FROM public.attempt x
          WHERE (x.report_id = p.id)) AS cost_usd,
    p.source,
    t.details
   FROM (((public.report p
     JOIN public.revision r ON (((r.report_id = p.id) AND COALESCE(r.is_current, false))))
     LEFT JOIN public.revision_text t ON ((t.id = r.id)))
     LEFT JOIN public.attempt a ON ((a.id = r.ticket_attempt_id)));


--
-- Name: audit_revisions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_revisions AS
 SELECT r.report_id,
    p.report_key,
    r.number AS revision,
    r.is_current,
    r.run_id,
    t.title,
    t.body,
    t.details
   FROM ((public.revision r
     JOIN public.report p ON ((p.id = r.report_id)))
     JOIN public.revision_text t ON ((t.id = r.id)));


--
-- Name: run; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.run (
    id bigint NOT NULL,
    command character varying NOT NULL,
    actor character varying NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    outcome character varying NOT NULL,
    message character varying,
    choice_digest bigint,
    resolved bigint DEFAULT 0 NOT NULL,
    retryable bigint DEFAULT 0 NOT NULL,
    failed bigint DEFAULT 0 NOT NULL,
    attempts bigint DEFAULT 0 NOT NULL,
    probes bigint DEFAULT 0 NOT NULL,
    known_cost_usd numeric(30,18) DEFAULT 0 NOT NULL,
    unknown_costs bigint DEFAULT 0 NOT NULL,
    unrecorded_at_most bigint DEFAULT 0 NOT NULL
);


--
-- Name: audit_runs; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_runs AS
 SELECT run.id AS run_id,
    run.command,
    run.started_at,
    run.ended_at,
    run.outcome,
    run.resolved,
    run.retryable,
    run.failed,
        CASE
            WHEN ((run.known_cost_usd > (0)::numeric) OR (run.unknown_costs = 0)) THEN run.known_cost_usd
            ELSE NULL::numeric
        END AS cost_usd,
    run.attempts,
    run.probes,
    run.unknown_costs,
    run.actor,
    run.message,
        CASE
            WHEN ((run.outcome)::text = ANY ((ARRAY['running'::character varying, 'lost'::character varying])::text[])) THEN run.unrecorded_at_most
            ELSE (0)::bigint
        END AS unrecorded_at_most
   FROM public.run;


--
-- Name: audit_tasks; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_tasks AS
 SELECT task.version AS task_version,
    task.run_id,
    task.created_at,
    task.schema_json,
    task.instructions
   FROM public.task;


--
-- Name: batch_channel_message; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_channel_message (
    region character varying NOT NULL,
    group_key character(36) NOT NULL,
    created_date bigint NOT NULL,
    message_sequence bigint NOT NULL,
    message_id character(36) NOT NULL,
    message_priority bigint,
    message_content bytea
);


--
-- Name: batch_channel_message_message_sequence_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.batch_channel_message ALTER COLUMN message_sequence ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.batch_channel_message_message_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: batch_job_execution; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_job_execution (
    job_execution_id bigint NOT NULL,
    version bigint,
    job_instance_id bigint NOT NULL,
    create_time timestamp without time zone NOT NULL,
    start_time timestamp without time zone,
    end_time timestamp without time zone,
    status character varying,
    exit_code character varying,
    exit_message character varying,
    last_updated timestamp without time zone
);


--
-- Name: batch_job_execution_context; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_job_execution_context (
    job_execution_id bigint NOT NULL,
    short_context character varying NOT NULL,
    serialized_context character varying
);


--
-- Name: batch_job_execution_params; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_job_execution_params (
    job_execution_id bigint NOT NULL,
    parameter_name character varying NOT NULL,
    parameter_type character varying NOT NULL,
    parameter_value character varying,
    identifying character(1) NOT NULL
);


--
-- Name: batch_job_execution_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.batch_job_execution_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: batch_job_instance; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_job_instance (
    job_instance_id bigint NOT NULL,
    version bigint,
    job_name character varying NOT NULL,
    job_key character varying NOT NULL
);


--
-- Name: batch_job_instance_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.batch_job_instance_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: batch_step_execution; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_step_execution (
    step_execution_id bigint NOT NULL,
    version bigint NOT NULL,
    step_name character varying NOT NULL,
    job_execution_id bigint NOT NULL,
    create_time timestamp without time zone NOT NULL,
    start_time timestamp without time zone,
    end_time timestamp without time zone,
    status character varying,
    commit_count bigint,
    read_count bigint,
    filter_count bigint,
    write_count bigint,
    read_skip_count bigint,
    write_skip_count bigint,
    process_skip_count bigint,
    rollback_count bigint,
    exit_code character varying,
    exit_message character varying,
    last_updated timestamp without time zone
);


--
-- Name: batch_step_execution_context; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_step_execution_context (
    step_execution_id bigint NOT NULL,
    short_context character varying NOT NULL,
    serialized_context character varying
);


--
-- Name: batch_step_execution_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.batch_step_execution_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: file_read; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.file_read (
    path_digest bigint NOT NULL,
    stamp_digest bigint NOT NULL
);


--
-- Name: flyway_schema_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: write_mark; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.write_mark (
    writer uuid NOT NULL,
    number bigint NOT NULL
);


--
-- Data for Name: attempt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempt VALUES
	(1, 4, 4, 0, 1, 1, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:37.922703+00', 64, NULL, false, 'end_turn', 40, 100, 0, 0, 0.000054000000000000, 'req_4', NULL, '{"summary":"The summary of report 4","severity":"low","component":"The component of report 4","needs_human":true}', '{"summary":"The summary of report 4","severity":"low","component":"The component of report 4","needs_human":true}', '{summary,severity,component,needs_human}', '{"The summary of report 4",low,"The component of report 4",true}'),
	(2, 1, 1, 0, 1, 1, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:37.917635+00', 70, NULL, false, 'end_turn', 43, 100, 0, 0, 0.000054300000000000, 'req_1', NULL, '{"summary":"The summary of report 1","severity":"medium","component":"The component of report 1","needs_human":true}', '{"summary":"The summary of report 1","severity":"medium","component":"The component of report 1","needs_human":true}', '{summary,severity,component,needs_human}', '{"The summary of report 1",medium,"The component of report 1",true}'),
	(3, 6, 6, 0, 1, 1, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:37.925545+00', 74, 'too_large', false, NULL, 0, 0, 0, 0, 0.000000000000000000, 'req_6', 'HTTP 400: prompt is too long: 1200000 tokens > 1000000 maximum', NULL, NULL, NULL, NULL),
	(4, 2, 2, 0, 1, 1, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:37.919214+00', 81, 'invalid_output', false, 'end_turn', 47, 100, 0, 0, 0.000054700000000000, 'req_3', 'the value fails validation: /summary: must be at least 1 characters long, and not blank', '{"summary":"","severity":"high","component":"","needs_human":true}', NULL, NULL, NULL),
	(6, 3, 3, 0, 1, 1, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:37.922165+00', 82, 'refused', false, 'refusal', 45, 100, 0, 0, 0.000054500000000000, 'req_5', 'the model declined to answer', NULL, NULL, NULL, NULL),
	(7, 2, 2, 0, 1, 1, 'correction', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:38.044137+00', 5, NULL, false, 'end_turn', 104, 100, 0, 0, 0.000060400000000000, 'req_7', NULL, '{"summary":"The summary of report 2","severity":"high","component":"The component of report 2","needs_human":true}', '{"summary":"The summary of report 2","severity":"high","component":"The component of report 2","needs_human":true}', '{summary,severity,component,needs_human}', '{"The summary of report 2",high,"The component of report 2",true}'),
	(5, 5, 5, 0, 1, 1, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:37.923601+00', 80, 'invalid_output', false, 'end_turn', 44, 100, 0, 0, 0.000054400000000000, 'req_2', NULL, NULL, NULL, NULL, NULL),
	(8, 5, 5, 0, 1, 1, 'correction', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:38.045315+00', 5, NULL, false, 'end_turn', 102, 100, 0, 0, 0.000060200000000000, 'req_8', NULL, NULL, NULL, NULL, NULL),
	(9, 4, 7, 0, 2, 2, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:44.349216+00', 86, NULL, false, 'end_turn', 43, 100, 0, 0, 0.000054300000000000, 'req_9', NULL, '{"summary":"The summary of report 4","severity":"low","component":"The component of report 4","needs_human":true}', '{"summary":"The summary of report 4","severity":"low","component":"The component of report 4","needs_human":true}', '{summary,severity,component,needs_human}', '{"The summary of report 4",low,"The component of report 4",true}'),
	(10, 2, 2, 1, 3, 2, 'reopened', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:48.205749+00', 94, NULL, false, 'end_turn', 47, 100, 0, 0, 0.000054700000000000, 'req_10', NULL, '{"summary":"The summary of report 2","severity":"high","component":"The component of report 2","needs_human":true}', '{"summary":"The summary of report 2","severity":"high","component":"The component of report 2","needs_human":true}', '{summary,severity,component,needs_human}', '{"The summary of report 2",high,"The component of report 2",true}'),
	(11, 9, 10, 0, 5, 2, 'first', 'messages', 'claude-haiku-5-5', '2027-01-02 16:12:58.487933+00', 103, 'unavailable', true, NULL, 0, 0, 0, 0, 0.000000000000000000, 'req_11', 'HTTP 529: Overloaded', NULL, NULL, NULL, NULL),
	(12, 3, 3, 1, 7, 2, 'reopened', 'messages', 'claude-haiku-5-5', '2027-01-02 16:13:07.302359+00', 93, 'billing', true, NULL, 0, 0, 0, 0, 0.000000000000000000, 'req_12', 'HTTP 400: Your credit balance is too low to access the Anthropic API.', NULL, NULL, NULL, NULL);


--
-- Data for Name: attempt_counter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempt_counter VALUES
	(12);


--
-- Data for Name: attempt_error; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempt_error VALUES
	(3, 1, 'prompt is too long: 1200000 tokens > 1000000 maximum'),
	(4, 1, '/summary: must be at least 1 characters long, and not blank'),
	(6, 1, 'category: cyber'),
	(11, 1, 'Overloaded'),
	(12, 1, 'Your credit balance is too low to access the Anthropic API.');


--
-- Data for Name: batch_channel_message; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: batch_job_execution; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_job_execution VALUES
	(1, 3, 1, '2027-01-02 16:12:37.701094', '2027-01-02 16:12:37.731187', '2027-01-02 16:12:38.079289', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:12:38.081461'),
	(2, 3, 2, '2027-01-02 16:12:44.053849', '2027-01-02 16:12:44.073456', '2027-01-02 16:12:44.52272', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:12:44.531167'),
	(3, 3, 3, '2027-01-02 16:12:47.81779', '2027-01-02 16:12:47.8842', '2027-01-02 16:12:48.529612', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:12:48.55544'),
	(4, 3, 4, '2027-01-02 16:12:52.411801', '2027-01-02 16:12:52.478496', '2027-01-02 16:12:53.280461', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:12:53.286225'),
	(5, 3, 5, '2027-01-02 16:12:57.82257', '2027-01-02 16:12:57.910529', '2027-01-02 16:12:58.704531', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:12:58.711028'),
	(6, 3, 6, '2027-01-02 16:13:02.336977', '2027-01-02 16:13:02.370996', '2027-01-02 16:13:02.665276', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:13:02.668965'),
	(7, 3, 7, '2027-01-02 16:13:07.002664', '2027-01-02 16:13:07.041733', '2027-01-02 16:13:07.540665', 'COMPLETED', 'COMPLETED', '', '2027-01-02 16:13:07.546769');


--
-- Data for Name: batch_job_execution_context; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_job_execution_context VALUES
	(1, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAABdAANYmF0Y2gudmVyc2lvbnQABTYuMS4weA==', NULL),
	(2, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAABdAANYmF0Y2gudmVyc2lvbnQABTYuMS4weA==', NULL),
	(3, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAABdAANYmF0Y2gudmVyc2lvbnQABTYuMS4weA==', NULL),
	(4, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAABdAANYmF0Y2gudmVyc2lvbnQABTYuMS4weA==', NULL),
	(5, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAABdAANYmF0Y2gudmVyc2lvbnQABTYuMS4weA==', NULL),
	(6, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAABdAANYmF0Y2gudmVyc2lvbnQABTYuMS4weA==', NULL),
	(7, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAABdAANYmF0Y2gudmVyc2lvbnQABTYuMS4weA==', NULL);


--
-- Data for Name: batch_job_execution_params; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_job_execution_params VALUES
	(1, 'run', 'java.lang.Long', '1', 'Y'),
	(2, 'run', 'java.lang.Long', '2', 'Y'),
	(3, 'run', 'java.lang.Long', '3', 'Y'),
	(4, 'run', 'java.lang.Long', '4', 'Y'),
	(5, 'run', 'java.lang.Long', '5', 'Y'),
	(6, 'run', 'java.lang.Long', '6', 'Y'),
	(7, 'run', 'java.lang.Long', '7', 'Y');


--
-- Data for Name: batch_job_instance; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_job_instance VALUES
	(1, 0, 'triage', '2d39b5c1ba92d4c3cb0c816d980f1173'),
	(2, 0, 'triage', '6bd7107c7c07b84c56c00acb2d2a677c'),
	(3, 0, 'triage', 'baf734a44c4cae9fa68f1bdfd843f6d9'),
	(4, 0, 'triage', '916b7df4b4353e6763f74df5e28b8551'),
	(5, 0, 'triage', '02794e172699e4b1000569abe3c8e06d'),
	(6, 0, 'triage', '7bf13aae7add1cacee8f374f63b7a068'),
	(7, 0, 'triage', 'f55b36d4f239d382752d5de224764f65');


--
-- Data for Name: batch_step_execution; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_step_execution VALUES
	(7, 5, 'intake', 4, '2027-01-02 16:12:52.534702', '2027-01-02 16:12:52.570574', '2027-01-02 16:12:52.805592', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:52.849218'),
	(13, 5, 'triage', 7, '2027-01-02 16:13:07.237495', '2027-01-02 16:13:07.245162', '2027-01-02 16:13:07.497667', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:13:07.519691'),
	(1, 5, 'intake', 1, '2027-01-02 16:12:37.748028', '2027-01-02 16:12:37.765061', '2027-01-02 16:12:37.857595', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:37.869319'),
	(8, 4, 'batches', 4, '2027-01-02 16:12:52.901536', '2027-01-02 16:12:52.911437', '2027-01-02 16:12:53.242238', 'COMPLETED', 0, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:53.265097'),
	(2, 6, 'triage', 1, '2027-01-02 16:12:37.8908', '2027-01-02 16:12:37.898377', '2027-01-02 16:12:38.071591', 'COMPLETED', 2, 2, 0, 2, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:38.076466'),
	(9, 5, 'intake', 5, '2027-01-02 16:12:57.966567', '2027-01-02 16:12:58.018174', '2027-01-02 16:12:58.290267', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:58.332221'),
	(3, 5, 'intake', 2, '2027-01-02 16:12:44.105285', '2027-01-02 16:12:44.127426', '2027-01-02 16:12:44.276782', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:44.285602'),
	(4, 5, 'triage', 2, '2027-01-02 16:12:44.305256', '2027-01-02 16:12:44.3111', '2027-01-02 16:12:44.501392', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:44.510162'),
	(10, 5, 'triage', 5, '2027-01-02 16:12:58.39865', '2027-01-02 16:12:58.413663', '2027-01-02 16:12:58.663446', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:58.682892'),
	(5, 4, 'choose', 3, '2027-01-02 16:12:47.917189', '2027-01-02 16:12:47.938242', '2027-01-02 16:12:48.020188', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:48.045988'),
	(11, 5, 'intake', 6, '2027-01-02 16:13:02.417872', '2027-01-02 16:13:02.459372', '2027-01-02 16:13:02.603015', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:13:02.633747'),
	(6, 5, 'triage', 3, '2027-01-02 16:12:48.113476', '2027-01-02 16:12:48.127765', '2027-01-02 16:12:48.460535', 'COMPLETED', 1, 1, 0, 1, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:12:48.478372'),
	(12, 4, 'choose', 7, '2027-01-02 16:13:07.070537', '2027-01-02 16:13:07.093651', '2027-01-02 16:13:07.167634', 'COMPLETED', 1, 0, 0, 0, 0, 0, 0, 0, 'COMPLETED', '', '2027-01-02 16:13:07.181088');


--
-- Data for Name: batch_step_execution_context; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_step_execution_context VALUES
	(10, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(6, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(1, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(2, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(7, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(11, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(3, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(8, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(4, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(5, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAADdAARYmF0Y2gudGFza2xldFR5cGV0ADpkZXYudHJpYWdlLmFwcC5qb2IuQmF0Y2hKb2IkJExhbWJkYSQzODMvMHgwMDAwN2ZmNTAwMGM0ZjQ4dAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADdvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC50YXNrbGV0LlRhc2tsZXRTdGVweA==', NULL),
	(12, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAADdAARYmF0Y2gudGFza2xldFR5cGV0ADpkZXYudHJpYWdlLmFwcC5qb2IuQmF0Y2hKb2IkJExhbWJkYSQzODMvMHgwMDAwN2YzZDEwMGM0ZjQ4dAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADdvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC50YXNrbGV0LlRhc2tsZXRTdGVweA==', NULL),
	(9, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL),
	(13, 'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAACdAANYmF0Y2gudmVyc2lvbnQABTYuMS4wdAAOYmF0Y2guc3RlcFR5cGV0ADpvcmcuc3ByaW5nZnJhbWV3b3JrLmJhdGNoLmNvcmUuc3RlcC5pdGVtLkNodW5rT3JpZW50ZWRTdGVweA==', NULL);


--
-- Data for Name: export_mark; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.export_mark VALUES
	(1, 2, '2027-01-02 16:12:39.613427+00'),
	(2, 7, '2027-01-02 16:12:39.613427+00'),
	(4, 1, '2027-01-02 16:12:39.613427+00'),
	(5, 8, '2027-01-02 16:12:39.613427+00');


--
-- Data for Name: file_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.file_read VALUES
	(-2300931152416054755, -8812463447594651290),
	(-3296857677318715898, -3247891359361944360),
	(7021727966419981741, 2361063793029020293),
	(-3786785333495855388, 6540804423395337967),
	(-606031212127667822, 8898416725758687512);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'ledger', 'SQL', 'V1__ledger.sql', 294449048, 'nightly', '2027-01-02 16:12:37.027819', 76, true),
	(2, '2', 'spring batch', 'SQL', 'V2__spring_batch.sql', 1660125759, 'nightly', '2027-01-02 16:12:37.027819', 29, true),
	(3, '3', 'audit views', 'SQL', 'V3__audit_views.sql', -1364999843, 'nightly', '2027-01-02 16:12:37.027819', 16, true),
	(4, '4', 'message batches', 'SQL', 'V4__message_batches.sql', 719312475, 'nightly', '2027-01-02 16:12:37.027819', 8, true),
	(5, NULL, 'postgres', 'SQL', 'R__postgres.sql', 1612310548, 'nightly', '2027-01-02 16:12:37.027819', 14, true);


--
-- Data for Name: intake_problem; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.intake_problem VALUES
	(1, '/srv/exports/two/broken.json', 2, 'is not valid JSON: it is cut short. The rest of the file was not read');


--
-- Data for Name: message_batch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.message_batch VALUES
	(1, 'msgbatch_1', 'submitted', NULL, 'a09a27a73cf848f58a0fcae7dcf3b882', 4, 2, 'claude-haiku-5-5', 2, 0, '2027-01-02 16:12:53.103379+00', 0, NULL, -342712291, 0.002144200000000000, NULL, 0.050000000000000000, 0.250000000000000000, 0.005000000000000000, 100000, 5);


--
-- Data for Name: ordinal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ordinal VALUES
	(1),
	(101),
	(201),
	(301),
	(401),
	(501),
	(601),
	(701),
	(801),
	(901),
	(11),
	(111),
	(211),
	(311),
	(411),
	(511),
	(611),
	(711),
	(811),
	(911),
	(21),
	(121),
	(221),
	(321),
	(421),
	(521),
	(621),
	(721),
	(821),
	(921),
	(31),
	(131),
	(231),
	(331),
	(431),
	(531),
	(631),
	(731),
	(831),
	(931),
	(41),
	(141),
	(241),
	(341),
	(441),
	(541),
	(641),
	(741),
	(841),
	(941),
	(51),
	(151),
	(251),
	(351),
	(451),
	(551),
	(651),
	(751),
	(851),
	(951),
	(61),
	(161),
	(261),
	(361),
	(461),
	(561),
	(661),
	(761),
	(861),
	(961),
	(71),
	(171),
	(271),
	(371),
	(471),
	(571),
	(671),
	(771),
	(871),
	(971),
	(81),
	(181),
	(281),
	(381),
	(481),
	(581),
	(681),
	(781),
	(881),
	(981),
	(91),
	(191),
	(291),
	(391),
	(491),
	(591),
	(691),
	(791),
	(891),
	(991);
INSERT INTO public.ordinal VALUES
	(2),
	(102),
	(202),
	(302),
	(402),
	(502),
	(602),
	(702),
	(802),
	(902),
	(12),
	(112),
	(212),
	(312),
	(412),
	(512),
	(612),
	(712),
	(812),
	(912),
	(22),
	(122),
	(222),
	(322),
	(422),
	(522),
	(622),
	(722),
	(822),
	(922),
	(32),
	(132),
	(232),
	(332),
	(432),
	(532),
	(632),
	(732),
	(832),
	(932),
	(42),
	(142),
	(242),
	(342),
	(442),
	(542),
	(642),
	(742),
	(842),
	(942),
	(52),
	(152),
	(252),
	(352),
	(452),
	(552),
	(652),
	(752),
	(852),
	(952),
	(62),
	(162),
	(262),
	(362),
	(462),
	(562),
	(662),
	(762),
	(862),
	(962),
	(72),
	(172),
	(272),
	(372),
	(472),
	(572),
	(672),
	(772),
	(872),
	(972),
	(82),
	(182),
	(282),
	(382),
	(482),
	(582),
	(682),
	(782),
	(882),
	(982),
	(92),
	(192),
	(292),
	(392),
	(492),
	(592),
	(692),
	(792),
	(892),
	(992);
INSERT INTO public.ordinal VALUES
	(3),
	(103),
	(203),
	(303),
	(403),
	(503),
	(603),
	(703),
	(803),
	(903),
	(13),
	(113),
	(213),
	(313),
	(413),
	(513),
	(613),
	(713),
	(813),
	(913),
	(23),
	(123),
	(223),
	(323),
	(423),
	(523),
	(623),
	(723),
	(823),
	(923),
	(33),
	(133),
	(233),
	(333),
	(433),
	(533),
	(633),
	(733),
	(833),
	(933),
	(43),
	(143),
	(243),
	(343),
	(443),
	(543),
	(643),
	(743),
	(843),
	(943),
	(53),
	(153),
	(253),
	(353),
	(453),
	(553),
	(653),
	(753),
	(853),
	(953),
	(63),
	(163),
	(263),
	(363),
	(463),
	(563),
	(663),
	(763),
	(863),
	(963),
	(73),
	(173),
	(273),
	(373),
	(473),
	(573),
	(673),
	(773),
	(873),
	(973),
	(83),
	(183),
	(283),
	(383),
	(483),
	(583),
	(683),
	(783),
	(883),
	(983),
	(93),
	(193),
	(293),
	(393),
	(493),
	(593),
	(693),
	(793),
	(893),
	(993);
INSERT INTO public.ordinal VALUES
	(4),
	(104),
	(204),
	(304),
	(404),
	(504),
	(604),
	(704),
	(804),
	(904),
	(14),
	(114),
	(214),
	(314),
	(414),
	(514),
	(614),
	(714),
	(814),
	(914),
	(24),
	(124),
	(224),
	(324),
	(424),
	(524),
	(624),
	(724),
	(824),
	(924),
	(34),
	(134),
	(234),
	(334),
	(434),
	(534),
	(634),
	(734),
	(834),
	(934),
	(44),
	(144),
	(244),
	(344),
	(444),
	(544),
	(644),
	(744),
	(844),
	(944),
	(54),
	(154),
	(254),
	(354),
	(454),
	(554),
	(654),
	(754),
	(854),
	(954),
	(64),
	(164),
	(264),
	(364),
	(464),
	(564),
	(664),
	(764),
	(864),
	(964),
	(74),
	(174),
	(274),
	(374),
	(474),
	(574),
	(674),
	(774),
	(874),
	(974),
	(84),
	(184),
	(284),
	(384),
	(484),
	(584),
	(684),
	(784),
	(884),
	(984),
	(94),
	(194),
	(294),
	(394),
	(494),
	(594),
	(694),
	(794),
	(894),
	(994);
INSERT INTO public.ordinal VALUES
	(5),
	(105),
	(205),
	(305),
	(405),
	(505),
	(605),
	(705),
	(805),
	(905),
	(15),
	(115),
	(215),
	(315),
	(415),
	(515),
	(615),
	(715),
	(815),
	(915),
	(25),
	(125),
	(225),
	(325),
	(425),
	(525),
	(625),
	(725),
	(825),
	(925),
	(35),
	(135),
	(235),
	(335),
	(435),
	(535),
	(635),
	(735),
	(835),
	(935),
	(45),
	(145),
	(245),
	(345),
	(445),
	(545),
	(645),
	(745),
	(845),
	(945),
	(55),
	(155),
	(255),
	(355),
	(455),
	(555),
	(655),
	(755),
	(855),
	(955),
	(65),
	(165),
	(265),
	(365),
	(465),
	(565),
	(665),
	(765),
	(865),
	(965),
	(75),
	(175),
	(275),
	(375),
	(475),
	(575),
	(675),
	(775),
	(875),
	(975),
	(85),
	(185),
	(285),
	(385),
	(485),
	(585),
	(685),
	(785),
	(885),
	(985),
	(95),
	(195),
	(295),
	(395),
	(495),
	(595),
	(695),
	(795),
	(895),
	(995);
INSERT INTO public.ordinal VALUES
	(6),
	(106),
	(206),
	(306),
	(406),
	(506),
	(606),
	(706),
	(806),
	(906),
	(16),
	(116),
	(216),
	(316),
	(416),
	(516),
	(616),
	(716),
	(816),
	(916),
	(26),
	(126),
	(226),
	(326),
	(426),
	(526),
	(626),
	(726),
	(826),
	(926),
	(36),
	(136),
	(236),
	(336),
	(436),
	(536),
	(636),
	(736),
	(836),
	(936),
	(46),
	(146),
	(246),
	(346),
	(446),
	(546),
	(646),
	(746),
	(846),
	(946),
	(56),
	(156),
	(256),
	(356),
	(456),
	(556),
	(656),
	(756),
	(856),
	(956),
	(66),
	(166),
	(266),
	(366),
	(466),
	(566),
	(666),
	(766),
	(866),
	(966),
	(76),
	(176),
	(276),
	(376),
	(476),
	(576),
	(676),
	(776),
	(876),
	(976),
	(86),
	(186),
	(286),
	(386),
	(486),
	(586),
	(686),
	(786),
	(886),
	(986),
	(96),
	(196),
	(296),
	(396),
	(496),
	(596),
	(696),
	(796),
	(896),
	(996);
INSERT INTO public.ordinal VALUES
	(7),
	(107),
	(207),
	(307),
	(407),
	(507),
	(607),
	(707),
	(807),
	(907),
	(17),
	(117),
	(217),
	(317),
	(417),
	(517),
	(617),
	(717),
	(817),
	(917),
	(27),
	(127),
	(227),
	(327),
	(427),
	(527),
	(627),
	(727),
	(827),
	(927),
	(37),
	(137),
	(237),
	(337),
	(437),
	(537),
	(637),
	(737),
	(837),
	(937),
	(47),
	(147),
	(247),
	(347),
	(447),
	(547),
	(647),
	(747),
	(847),
	(947),
	(57),
	(157),
	(257),
	(357),
	(457),
	(557),
	(657),
	(757),
	(857),
	(957),
	(67),
	(167),
	(267),
	(367),
	(467),
	(567),
	(667),
	(767),
	(867),
	(967),
	(77),
	(177),
	(277),
	(377),
	(477),
	(577),
	(677),
	(777),
	(877),
	(977),
	(87),
	(187),
	(287),
	(387),
	(487),
	(587),
	(687),
	(787),
	(887),
	(987),
	(97),
	(197),
	(297),
	(397),
	(497),
	(597),
	(697),
	(797),
	(897),
	(997);
INSERT INTO public.ordinal VALUES
	(8),
	(108),
	(208),
	(308),
	(408),
	(508),
	(608),
	(708),
	(808),
	(908),
	(18),
	(118),
	(218),
	(318),
	(418),
	(518),
	(618),
	(718),
	(818),
	(918),
	(28),
	(128),
	(228),
	(328),
	(428),
	(528),
	(628),
	(728),
	(828),
	(928),
	(38),
	(138),
	(238),
	(338),
	(438),
	(538),
	(638),
	(738),
	(838),
	(938),
	(48),
	(148),
	(248),
	(348),
	(448),
	(548),
	(648),
	(748),
	(848),
	(948),
	(58),
	(158),
	(258),
	(358),
	(458),
	(558),
	(658),
	(758),
	(858),
	(958),
	(68),
	(168),
	(268),
	(368),
	(468),
	(568),
	(668),
	(768),
	(868),
	(968),
	(78),
	(178),
	(278),
	(378),
	(478),
	(578),
	(678),
	(778),
	(878),
	(978),
	(88),
	(188),
	(288),
	(388),
	(488),
	(588),
	(688),
	(788),
	(888),
	(988),
	(98),
	(198),
	(298),
	(398),
	(498),
	(598),
	(698),
	(798),
	(898),
	(998);
INSERT INTO public.ordinal VALUES
	(9),
	(109),
	(209),
	(309),
	(409),
	(509),
	(609),
	(709),
	(809),
	(909),
	(19),
	(119),
	(219),
	(319),
	(419),
	(519),
	(619),
	(719),
	(819),
	(919),
	(29),
	(129),
	(229),
	(329),
	(429),
	(529),
	(629),
	(729),
	(829),
	(929),
	(39),
	(139),
	(239),
	(339),
	(439),
	(539),
	(639),
	(739),
	(839),
	(939),
	(49),
	(149),
	(249),
	(349),
	(449),
	(549),
	(649),
	(749),
	(849),
	(949),
	(59),
	(159),
	(259),
	(359),
	(459),
	(559),
	(659),
	(759),
	(859),
	(959),
	(69),
	(169),
	(269),
	(369),
	(469),
	(569),
	(669),
	(769),
	(869),
	(969),
	(79),
	(179),
	(279),
	(379),
	(479),
	(579),
	(679),
	(779),
	(879),
	(979),
	(89),
	(189),
	(289),
	(389),
	(489),
	(589),
	(689),
	(789),
	(889),
	(989),
	(99),
	(199),
	(299),
	(399),
	(499),
	(599),
	(699),
	(799),
	(899),
	(999);
INSERT INTO public.ordinal VALUES
	(10),
	(110),
	(210),
	(310),
	(410),
	(510),
	(610),
	(710),
	(810),
	(910),
	(20),
	(120),
	(220),
	(320),
	(420),
	(520),
	(620),
	(720),
	(820),
	(920),
	(30),
	(130),
	(230),
	(330),
	(430),
	(530),
	(630),
	(730),
	(830),
	(930),
	(40),
	(140),
	(240),
	(340),
	(440),
	(540),
	(640),
	(740),
	(840),
	(940),
	(50),
	(150),
	(250),
	(350),
	(450),
	(550),
	(650),
	(750),
	(850),
	(950),
	(60),
	(160),
	(260),
	(360),
	(460),
	(560),
	(660),
	(760),
	(860),
	(960),
	(70),
	(170),
	(270),
	(370),
	(470),
	(570),
	(670),
	(770),
	(870),
	(970),
	(80),
	(180),
	(280),
	(380),
	(480),
	(580),
	(680),
	(780),
	(880),
	(980),
	(90),
	(190),
	(290),
	(390),
	(490),
	(590),
	(690),
	(790),
	(890),
	(990),
	(100),
	(200),
	(300),
	(400),
	(500),
	(600),
	(700),
	(800),
	(900),
	(1000);


--
-- Data for Name: report; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.report VALUES
	(1, 'WEB-1', 'https://tracker.example/browse/WEB-1', NULL, '/srv/exports/two/monday.csv', false, 1793606400000, '{priority}', '{P2}', false),
	(2, 'WEB-2', 'https://tracker.example/browse/WEB-2', NULL, '/srv/exports/two/monday.csv', false, 1793606400000, '{priority}', '{P3}', false),
	(3, 'WEB-3', 'https://tracker.example/browse/WEB-3', NULL, '/srv/exports/two/monday.csv', false, 1793606400000, '{priority}', '{P1}', false),
	(6, 'WEB-6', 'https://tracker.example/browse/WEB-6', NULL, '/srv/exports/two/monday.csv', false, 1793606400000, '{priority}', '{P1}', false),
	(5, 'WEB-5', 'https://tracker.example/browse/WEB-5', NULL, '/srv/exports/two/monday.csv', false, 1793606400000, NULL, NULL, true),
	(4, 'WEB-4', 'https://tracker.example/browse/WEB-4', NULL, '/srv/exports/two/tuesday.csv', false, 1793692800000, '{priority}', '{P2}', false),
	(7, 'WEB-7', 'https://tracker.example/browse/WEB-7', NULL, '/srv/exports/two/wednesday.csv', false, 1793606400000, '{priority}', '{P2}', false),
	(8, 'WEB-8', 'https://tracker.example/browse/WEB-8', NULL, '/srv/exports/two/wednesday.csv', false, 1793606400000, '{priority}', '{P3}', false),
	(9, 'WEB-9', 'https://tracker.example/browse/WEB-9', NULL, '/srv/exports/two/thursday.csv', false, 1793606400000, '{priority}', '{P1}', false),
	(10, 'WEB-10', 'https://tracker.example/browse/WEB-10', 'web', '/srv/exports/two/friday.csv', false, 1793606400000, '{priority}', '{P2}', false);


--
-- Data for Name: report_action; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.report_action VALUES
	(5, 'forget', 'by name', 'nightly', '2027-01-02 16:12:41.231964+00', NULL),
	(2, 'reopen', 'by name', 'nightly', '2027-01-02 16:12:47.989153+00', 3),
	(3, 'reopen', 'by name', 'nightly', '2027-01-02 16:13:07.135733+00', 7);


--
-- Data for Name: revision; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.revision VALUES
	(1, 1, 1, 1, -90085258185760437, 218675439097360857, 72, true, 'resolved', NULL, NULL, 0, NULL, 2, 1, NULL, NULL),
	(6, 6, 1, 1, -6324615982666560910, -4785953043349228011, 55, true, 'failed', 'too_large', 'HTTP 400: prompt is too long: 1200000 tokens > 1000000 maximum', 0, NULL, NULL, NULL, NULL, NULL),
	(5, 5, 1, 1, 298719242702568288, 5817983440075999415, 74, false, 'resolved', NULL, NULL, 1, NULL, 8, 1, NULL, NULL),
	(4, 4, 1, 1, -8573145364716584786, -773303058277311861, 59, false, 'resolved', NULL, NULL, 0, NULL, 1, 1, NULL, NULL),
	(7, 4, 2, 2, -8573145364716584786, -3870601457379329944, 71, true, 'resolved', NULL, NULL, 0, NULL, 9, 2, NULL, NULL),
	(2, 2, 1, 1, 8118108330146420015, -696878146362226293, 86, true, 'resolved', NULL, NULL, 1, 3, 10, 2, NULL, NULL),
	(8, 7, 1, 4, -2075077552440232146, 9021548861006170676, 62, true, 'submitted', NULL, NULL, 0, NULL, NULL, NULL, 1, 0),
	(9, 8, 1, 4, 453379890340540254, 6203390806986797583, 58, true, 'submitted', NULL, NULL, 0, NULL, NULL, NULL, 1, 0),
	(10, 9, 1, 5, -6656450500396520578, 2721462728971192311, 61, true, 'retryable', 'unavailable', 'HTTP 529: Overloaded', 0, NULL, NULL, NULL, NULL, NULL),
	(11, 10, 1, 6, 8241479029659870887, -1353715456045285256, 60, true, 'pending', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	(3, 3, 1, 1, 2735684752090191337, 1367288571584806883, 80, true, 'retryable', 'refused', 'the model declined to answer', 1, 7, NULL, NULL, NULL, NULL);


--
-- Data for Name: revision_text; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.revision_text VALUES
	(1, 'Checkout times out', 'Paying by card hangs for a minute. [[ref:1]] [[do:ok]]', ''),
	(2, 'Café names are garbled', 'The menu shows 寿司 as question marks 🙁 [[ref:2]] [[do:blank,ok]]', ''),
	(3, 'Login loops', 'It asks for the code again and again. [[ref:3]] [[do:refusal,credit]]', ''),
	(4, 'Search is empty', 'No results for any word. [[ref:4]] [[do:ok]]', ''),
	(6, 'Huge log', 'The whole log follows. [[ref:6]] [[do:toolong]]', ''),
	(7, 'Search is empty', 'No results for words with an umlaut. [[ref:4]] [[do:ok]]', ''),
	(8, 'Export lacks a column', 'The total is missing. [[ref:7]] [[do:ok]]', ''),
	(9, 'Dark mode flickers', 'At each page change. [[ref:8]] [[do:ok]]', ''),
	(10, 'Upload fails', 'Files over 2 MB are refused. [[ref:9]] [[do:529]]', ''),
	(11, 'Typo on the start page', 'It says Wellcome. [[ref:10]] [[do:ok]]', '');


--
-- Data for Name: run; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.run VALUES
	(1, 'run', 'nightly', '2027-01-02 16:12:37.465789+00', '2027-01-02 16:12:38.083845+00', 'completed', NULL, NULL, 4, 0, 2, 8, 0, 0.000392500000000000, 0, 0),
	(2, 'run', 'nightly', '2027-01-02 16:12:43.724545+00', '2027-01-02 16:12:44.540946+00', 'completed', NULL, NULL, 1, 0, 0, 1, 0, 0.000054300000000000, 0, 0),
	(3, 'retry', 'nightly', '2027-01-02 16:12:47.239252+00', '2027-01-02 16:12:48.597033+00', 'completed', NULL, -8127425142570280245, 1, 0, 0, 1, 0, 0.000054700000000000, 0, 0),
	(4, 'run', 'nightly', '2027-01-02 16:12:51.962591+00', '2027-01-02 16:12:53.305252+00', 'completed', NULL, NULL, 0, 0, 0, 0, 0, 0.000000000000000000, 0, 0),
	(5, 'run', 'nightly', '2027-01-02 16:12:57.273506+00', '2027-01-02 16:12:58.733255+00', 'completed', NULL, NULL, 0, 1, 0, 1, 0, 0.000000000000000000, 0, 0),
	(6, 'import', 'nightly', '2027-01-02 16:13:01.786223+00', '2027-01-02 16:13:02.684252+00', 'completed', NULL, NULL, 0, 0, 0, 0, 0, 0.000000000000000000, 0, 0),
	(7, 'retry', 'nightly', '2027-01-02 16:13:06.594505+00', '2027-01-02 16:13:07.56935+00', 'halted', 'billing: HTTP 400: Your credit balance is too low to access the Anthropic API.', -8781874009243146360, 0, 0, 0, 1, 0, 0.000000000000000000, 0, 0);


--
-- Data for Name: task; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.task VALUES
	(1, 1, '2027-01-02 16:12:37.479871+00', '{"type":"object","properties":{"summary":{"type":"string","minLength":1},"severity":{"type":"string","enum":["low","medium","high","critical"]},"component":{"type":"string"},"needs_human":{"type":"boolean"}},"required":["summary","severity","component","needs_human"],"additionalProperties":false}', 'Turn the bug report into a triage ticket. Use only what the report says.
summary: one line, in the report''s language.
severity: critical for an outage, data loss or a security hole; high for a main feature broken with no workaround; medium for a fault with a workaround or in a minor feature; low for a cosmetic fault or a request.
component: the part of the product that is affected, or "unknown".
needs_human: true if the report is unclear, is no bug report, or involves security, privacy or money.'),
	(2, 2, '2027-01-02 16:12:43.766851+00', '{"type":"object","properties":{"summary":{"type":"string","minLength":1},"severity":{"type":"string","enum":["low","medium","high","critical"]},"component":{"type":"string"},"needs_human":{"type":"boolean"}},"required":["summary","severity","component","needs_human"],"additionalProperties":false}', 'Write each summary in one short sentence.');


--
-- Data for Name: write_mark; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: batch_channel_message_message_sequence_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.batch_channel_message_message_sequence_seq', 1, false);


--
-- Name: batch_job_execution_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.batch_job_execution_seq', 7, true);


--
-- Name: batch_job_instance_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.batch_job_instance_seq', 7, true);


--
-- Name: batch_step_execution_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.batch_step_execution_seq', 13, true);


--
-- Name: attempt_error attempt_error_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempt_error
    ADD CONSTRAINT attempt_error_pkey PRIMARY KEY (attempt_id, seq);


--
-- Name: attempt attempt_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempt
    ADD CONSTRAINT attempt_pkey PRIMARY KEY (id);


--
-- Name: batch_channel_message batch_channel_message_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_channel_message
    ADD CONSTRAINT batch_channel_message_pkey PRIMARY KEY (region, group_key, created_date, message_sequence);


--
-- Name: batch_job_execution_context batch_job_execution_context_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_job_execution_context
    ADD CONSTRAINT batch_job_execution_context_pkey PRIMARY KEY (job_execution_id);


--
-- Name: batch_job_execution batch_job_execution_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_job_execution
    ADD CONSTRAINT batch_job_execution_pkey PRIMARY KEY (job_execution_id);


--
-- Name: batch_job_instance batch_job_instance_job_name_job_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_job_instance
    ADD CONSTRAINT batch_job_instance_job_name_job_key_key UNIQUE (job_name, job_key);


--
-- Name: batch_job_instance batch_job_instance_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_job_instance
    ADD CONSTRAINT batch_job_instance_pkey PRIMARY KEY (job_instance_id);


--
-- Name: batch_step_execution_context batch_step_execution_context_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_step_execution_context
    ADD CONSTRAINT batch_step_execution_context_pkey PRIMARY KEY (step_execution_id);


--
-- Name: batch_step_execution batch_step_execution_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_step_execution
    ADD CONSTRAINT batch_step_execution_pkey PRIMARY KEY (step_execution_id);


--
-- Name: export_mark export_mark_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.export_mark
    ADD CONSTRAINT export_mark_pkey PRIMARY KEY (report_id);


--
-- Name: file_read file_read_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_read
    ADD CONSTRAINT file_read_pkey PRIMARY KEY (path_digest);


--
-- Name: flyway_schema_history flyway_schema_history_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


--
-- Name: message_batch message_batch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_batch
    ADD CONSTRAINT message_batch_pkey PRIMARY KEY (id);


--
-- Name: ordinal ordinal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ordinal
    ADD CONSTRAINT ordinal_pkey PRIMARY KEY (n);


--
-- Name: report report_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report
    ADD CONSTRAINT report_pkey PRIMARY KEY (id);


--
-- Name: revision revision_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revision
    ADD CONSTRAINT revision_pkey PRIMARY KEY (id);


--
-- Name: revision_text revision_text_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revision_text
    ADD CONSTRAINT revision_text_pkey PRIMARY KEY (id);


--
-- Name: run run_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (id);


--
-- Name: task task_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.task
    ADD CONSTRAINT task_pkey PRIMARY KEY (version);


--
-- Name: write_mark write_mark_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.write_mark
    ADD CONSTRAINT write_mark_pkey PRIMARY KEY (writer);


--
-- Name: action_by_report; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX action_by_report ON public.report_action USING btree (report_id);


--
-- Name: attempt_by_report; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX attempt_by_report ON public.attempt USING btree (report_id);


--
-- Name: attempt_by_run; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX attempt_by_run ON public.attempt USING btree (run_id);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: problem_by_run; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX problem_by_run ON public.intake_problem USING btree (run_id);


--
-- Name: report_by_key_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX report_by_key_hash ON public.report USING hash (report_key);


--
-- Name: revision_by_report; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX revision_by_report ON public.revision USING btree (report_id, is_current);


--
-- Name: revision_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX revision_by_state ON public.revision USING btree (is_current, state, id, kind, ticket_task);


--
-- Name: batch_job_execution_context batch_job_execution_context_job_execution_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_job_execution_context
    ADD CONSTRAINT batch_job_execution_context_job_execution_id_fkey FOREIGN KEY (job_execution_id) REFERENCES public.batch_job_execution(job_execution_id);


--
-- Name: batch_job_execution batch_job_execution_job_instance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_job_execution
    ADD CONSTRAINT batch_job_execution_job_instance_id_fkey FOREIGN KEY (job_instance_id) REFERENCES public.batch_job_instance(job_instance_id);


--
-- Name: batch_job_execution_params batch_job_execution_params_job_execution_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_job_execution_params
    ADD CONSTRAINT batch_job_execution_params_job_execution_id_fkey FOREIGN KEY (job_execution_id) REFERENCES public.batch_job_execution(job_execution_id);


--
-- Name: batch_step_execution_context batch_step_execution_context_step_execution_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_step_execution_context
    ADD CONSTRAINT batch_step_execution_context_step_execution_id_fkey FOREIGN KEY (step_execution_id) REFERENCES public.batch_step_execution(step_execution_id);


--
-- Name: batch_step_execution batch_step_execution_job_execution_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_step_execution
    ADD CONSTRAINT batch_step_execution_job_execution_id_fkey FOREIGN KEY (job_execution_id) REFERENCES public.batch_job_execution(job_execution_id);


--
-- Name: TABLE audit_actions; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_actions TO pg_database_owner;


--
-- Name: TABLE audit_attempts; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_attempts TO pg_database_owner;


--
-- Name: TABLE audit_batches; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_batches TO pg_database_owner;


--
-- Name: TABLE audit_errors; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_errors TO pg_database_owner;


--
-- Name: TABLE audit_exports; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_exports TO pg_database_owner;


--
-- Name: TABLE audit_fields; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_fields TO pg_database_owner;


--
-- Name: TABLE audit_intake_problems; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_intake_problems TO pg_database_owner;


--
-- Name: TABLE audit_labels; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_labels TO pg_database_owner;


--
-- Name: TABLE audit_reports; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_reports TO pg_database_owner;


--
-- Name: TABLE audit_revisions; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_revisions TO pg_database_owner;


--
-- Name: TABLE audit_runs; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_runs TO pg_database_owner;


--
-- Name: TABLE audit_tasks; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.audit_tasks TO pg_database_owner;


--
-- PostgreSQL database dump complete
--

\unrestrict uMg3dFhlil29k1NOoTBeQA5MfdQ8h5J8B8DZoqcvepUcD6HYSQC6SxsMXPdsgAe

