package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Files whose columns or encoding have to be guessed, as a user meets them. */
class ImportLayoutTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aDryRunShowsTheGuessAndTheLedgerKeepsItForTheSameHeaders() {
        user.write("monday.csv", "Fall,Kurz,Was\nF-1,It does not open,The page stays white for good\n");
        user.write("tuesday.csv", "Fall,Kurz,Was\nzwei,Slow,Very\n");

        Workspace.Result dryRun =
                user.triage("import", "--dry-run", "monday.csv").exits(0);
        assertThat(dryRun.err()).contains("key: \"Fall\"; title: \"Kurz\"; text: \"Was\"; left out: none");
        assertThat(dryRun.out()).contains("Key: F-1", "It does not open\n\nWas: The page stays white for good");
        assertThat(user.folder.resolve("triage-db")).doesNotExist();

        user.triage("import", "monday.csv").exits(0);
        assertThat(user.triage("import", "--dry-run", "tuesday.csv").exits(0).out())
                .contains("Slow\n\nWas: Very");
        user.triage("import", "tuesday.csv").exits(0);
        assertThat(user.sql("SELECT report_key, title FROM audit_reports ORDER BY 1"))
                .containsExactly("F-1 It does not open", "zwei Slow");
    }

    @Test
    void statusGivesTheCureForAFileThatWasRefused() {
        user.write("in.csv", "Fall,Stand\nF-1,neu\n");
        user.triage("import", "in.csv").exits(1);

        assertThat(user.triage("status").out().replaceAll("\\s+", " "))
                .contains("Name them with --title-field and --body-field.");
    }

    @Test
    void theUsersEncodingOverrulesTheDetector() throws IOException {
        Files.write(user.folder.resolve("in.csv"), "id,title\n1,Błąd\n".getBytes(Charset.forName("IBM852")));

        assertThat(user.triage("import", "in.csv", "--encoding", "latin-99")
                        .exits(2)
                        .err())
                .contains("latin-99");
        user.triage("import", "in.csv", "--encoding", "IBM852").exits(0);
        assertThat(user.sql("SELECT title FROM audit_reports")).containsExactly("Błąd");
    }
}
