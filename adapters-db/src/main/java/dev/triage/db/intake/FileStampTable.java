package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.FileStamp;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The files that need not be read again. They are all looked up at once: a folder may hold a million. */
record FileStampTable(JdbcTemplate jdbc) {

    Predicate<FileStamp> all() {
        LongStream.Builder digests = LongStream.builder();
        jdbc.query("SELECT stamp_digest FROM file_read", (RowCallbackHandler) row -> digests.add(row.getLong(1)));
        long[] sorted = digests.build().sorted().toArray();
        return stamp -> Arrays.binarySearch(sorted, digest(stamp)) >= 0;
    }

    void add(List<FileStamp> stamps) {
        jdbc.batchUpdate(
                """
                MERGE INTO file_read f USING (VALUES (CAST(? AS BIGINT), CAST(? AS BIGINT))) AS s (path, stamp)
                ON f.path_digest = s.path
                WHEN MATCHED THEN UPDATE SET stamp_digest = s.stamp
                WHEN NOT MATCHED THEN INSERT VALUES (s.path, s.stamp)""",
                stamps.stream()
                        .map(stamp -> SqlValues.row(TextDigest.of(stamp.file()), digest(stamp)))
                        .toList());
    }

    private static long digest(FileStamp stamp) {
        Instant time = stamp.modifiedAt();
        String modified = time.getEpochSecond() + "." + time.getNano();
        return TextDigest.of(String.join("\0", stamp.file(), Long.toString(stamp.size()), modified, stamp.options()));
    }
}
