package dev.triage.db.postgres;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.ports.Feed;
import java.sql.Connection;
import java.util.List;

/** A lock that a session holds until it ends. Each schema has its own, since each may have a ledger. */
record AdvisoryLock(String name, boolean shared) {
    static final AdvisoryLock WRITER = new AdvisoryLock("writer", false);
    static final AdvisoryLock WORKER = new AdvisoryLock("worker", true);

    private static final String KEY = "hashtextextended('triage ' || CURRENT_SCHEMA || ' ' || ?, 0)";

    /** The description has only what the server shows to this login. */
    record Holder(int session, String description) {}

    static AdvisoryLock of(Feed feed) {
        return new AdvisoryLock("feed " + feed.name(), false);
    }

    static AdvisoryLock partition(long stepId) {
        return new AdvisoryLock("partition " + stepId, false);
    }

    static AdvisoryLock openRun(long runId) {
        return new AdvisoryLock("run " + runId, false);
    }

    boolean tryTake(Connection session) {
        String function = shared ? "pg_try_advisory_lock_shared" : "pg_try_advisory_lock";
        return Boolean.TRUE.equals(
                SqlValues.on(session).queryForObject("SELECT " + function + "(" + KEY + ")", Boolean.class, name));
    }

    void release(Connection session) {
        String function = shared ? "pg_advisory_unlock_shared" : "pg_advisory_unlock";
        SqlValues.on(session).queryForObject("SELECT " + function + "(" + KEY + ")", Boolean.class, name);
    }

    List<Holder> holders(Connection session) {
        return SqlValues.on(session)
                .query("""
                SELECT l.pid, concat_ws(', ', a.application_name, 'from ' || host(a.client_addr),
                       'since ' || to_char(a.backend_start AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'))
                FROM pg_locks l LEFT JOIN pg_stat_activity a ON a.pid = l.pid
                WHERE l.locktype = 'advisory' AND l.granted AND l.objsubid = 1
                AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database())
                AND (l.classid::bigint << 32 | l.objid::bigint) =\s""" + KEY, (row, number) -> new Holder(row.getInt(1), row.getString(2)), name);
    }
}
