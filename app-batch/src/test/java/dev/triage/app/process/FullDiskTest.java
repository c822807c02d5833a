package dev.triage.app.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Result;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A limit on the size of a file stands in for a full disk, since it takes no privilege. */
class FullDiskTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aFullDiskHaltsAtCreationInIntakeAndMidRunAndTheLedgerStillOpens() throws Exception {
        String[] run = {"run", user.reports(400, "ok"), "--concurrency", "8", "--format", "jsonl"};

        haltsWithRoomFor(16_000, run);
        assertThat(ProcessWatcher.dataFile(user)).doesNotExist();

        user.triage("import", user.write("none.jsonl", "").toString());
        haltsWithRoomFor(60_000, run);
        assertThat(user.count("SELECT COUNT(*) FROM audit_reports")).isZero();

        user.triage("import", run[1]).exits(0);
        Result midRun = haltsWithRoomFor(300_000, run);
        assertThat(midRun.out()).isNotEmpty();
        ProcessWatcher.assertPrintedResultsAreStored(user, midRun.out());
        ProcessWatcher.assertWholeChunks(user);
        assertThat(withFilesUpTo(8_000, "sql", "SELECT COUNT(*) FROM audit_reports")
                        .exits(0)
                        .out())
                .contains("400");

        user.triage(run).exits(0);
        ProcessWatcher.assertEachHasItsOwnTicket(user, 400);
        assertThat(user.api.answers()).isLessThanOrEqualTo(400 + 2 * 8);
    }

    private Result haltsWithRoomFor(long bytes, String... args) throws Exception {
        Result result = withFilesUpTo(ProcessWatcher.sizeOf(ProcessWatcher.dataFile(user)) + bytes, args)
                .exits(3);
        assertThat(result.err()).contains("Free some disk space").doesNotContain("Exception");
        return result;
    }

    private Result withFilesUpTo(long bytes, String... args) throws Exception {
        return user.startUnder(List.of("bash", "-c", "ulimit -f " + bytes / 1_024 + " && exec \"$@\"", "-"), args)
                .await();
    }
}
