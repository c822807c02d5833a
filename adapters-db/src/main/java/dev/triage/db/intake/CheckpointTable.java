package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.ColumnChoice;
import dev.triage.domain.intake.ColumnUse;
import dev.triage.ports.out.StoredCheckpoints;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The sources' cursors, and digests of their other checkpoints. They are all loaded at once: a folder may hold a million files. */
record CheckpointTable(JdbcTemplate jdbc) {

    StoredCheckpoints all() {
        LongStream.Builder digests = LongStream.builder();
        jdbc.query("SELECT stamp_digest FROM file_read", (RowCallbackHandler) row -> digests.add(row.getLong(1)));
        long[] sorted = digests.build().sorted().toArray();
        Map<String, String> cursors = new HashMap<>();
        jdbc.query("SELECT name, cursor_value FROM source_cursor", (RowCallbackHandler)
                row -> cursors.put(row.getString(1), row.getString(2)));
        Map<Long, ColumnUse> columns = new HashMap<>();
        jdbc.query("SELECT column_digest, column_use FROM column_choice", (RowCallbackHandler)
                row -> columns.put(row.getLong(1), LowerCaseEnum.parse(ColumnUse.class, row.getString(2))));
        return new StoredCheckpoints() {
            @Override
            public Optional<ColumnUse> useOf(long column) {
                return Optional.ofNullable(columns.get(column));
            }

            @Override
            public boolean contains(Checkpoint checkpoint) {
                return checkpoint.isCursor()
                        ? checkpoint.value().equals(cursors.get(checkpoint.name()))
                        : Arrays.binarySearch(sorted, digest(checkpoint)) >= 0;
            }

            @Override
            public Optional<String> cursor(String name) {
                return Optional.ofNullable(cursors.get(name));
            }
        };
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
                        .filter(checkpoint -> !checkpoint.isCursor())
                        .map(checkpoint -> SqlValues.row(TextDigest.of(checkpoint.name()), digest(checkpoint)))
                        .toList());
        SqlValues.batchUpdate(
                jdbc,
                """
                MERGE INTO source_cursor c USING (VALUES (CAST(? AS VARCHAR), CAST(? AS VARCHAR))) AS s (name, latest)
                ON c.name = s.name
                WHEN MATCHED THEN UPDATE SET cursor_value = s.latest
                WHEN NOT MATCHED THEN INSERT VALUES (s.name, s.latest)""",
                checkpoints.stream()
                        .filter(Checkpoint::isCursor)
                        .map(cursor -> SqlValues.row(cursor.name(), cursor.value()))
                        .toList());
    }

    /** The first choice for a column stands. */
    void addChoices(List<ColumnChoice> choices) {
        SqlValues.batchUpdate(
                jdbc,
                """
                MERGE INTO column_choice c USING (VALUES (CAST(? AS BIGINT), CAST(? AS VARCHAR))) AS s (digest, chosen)
                ON c.column_digest = s.digest
                WHEN NOT MATCHED THEN INSERT VALUES (s.digest, s.chosen)""",
                choices.stream()
                        .map(choice ->
                                SqlValues.row(choice.column(), choice.use().label()))
                        .toList());
    }

    private static long digest(Checkpoint checkpoint) {
        return TextDigest.of(checkpoint.name() + "\0" + checkpoint.value());
    }
}
