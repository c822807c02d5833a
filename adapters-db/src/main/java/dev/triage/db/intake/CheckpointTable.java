package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.ports.out.StoredCheckpoints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Digests of the sources' checkpoints. They are all loaded at once: a folder may hold a million files. */
record CheckpointTable(JdbcTemplate jdbc) {

    StoredCheckpoints all() {
        LongStream.Builder digests = LongStream.builder();
        jdbc.query("SELECT stamp_digest FROM file_read", (RowCallbackHandler) row -> digests.add(row.getLong(1)));
        long[] sorted = digests.build().sorted().toArray();
        return checkpoint -> Arrays.binarySearch(sorted, digest(checkpoint)) >= 0;
    }

    void add(List<Checkpoint> checkpoints) {
        SqlValues.batchUpdate(
                jdbc,
                """
                MERGE INTO file_read f USING (VALUES (CAST(? AS BIGINT), CAST(? AS BIGINT))) AS s (path, stamp)
                ON f.path_digest = s.path
                WHEN MATCHED THEN UPDATE SET stamp_digest = s.stamp
                WHEN NOT MATCHED THEN INSERT VALUES (s.path, s.stamp)""",
                checkpoints.stream()
                        .map(checkpoint -> SqlValues.row(TextDigest.of(checkpoint.name()), digest(checkpoint)))
                        .toList());
    }

    private static long digest(Checkpoint checkpoint) {
        return TextDigest.of(checkpoint.name() + "\0" + checkpoint.value());
    }
}
