package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MaskTest {
    private static final String REPORTS = """
            id,title,body
            1,Login with madeup77 fails,DB_PASS=madeup77
            2,Mail to ann@example.com bounces,CUST-1234 cannot pay
            """;

    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aMaskedReportIsNamedOnlyWhileItIsNew() {
        user.api.keepRequests();
        user.write("a.csv", REPORTS);

        assertThat(user.triage("run", "a.csv").exits(0).err()).contains("with credentials masked (1): 1");
        assertThat(user.api.keptRequests()).hasSize(2).noneMatch(request -> request.contains("madeup77"));
        user.write("a.csv", REPORTS + "3,Crash,On save\n");
        assertThat(user.triage("run", "a.csv").exits(0).err())
                .contains("2 unchanged")
                .doesNotContain("masked");
    }

    @Test
    void aTeamsPatternsComeFromTheFileOrTheVariable() {
        user.write("a.csv", REPORTS);
        user.write("triage.yml", "mask:\n  - email\n  - 'CUST-\\d{3,5}'\n");
        user.triage("import", "a.csv").exits(0);
        user.write("triage.yml", "");
        user.env.put("TRIAGE_MASK", "email,CUST-\\d{3,5}");
        user.triage("import", "a.csv", "--db", "other").exits(0);

        for (String ledger : new String[] {"triage-db", "other"}) {
            assertThat(user.triage("show", "2", "--db", ledger).exits(0).out())
                    .contains("Mail to [masked] bounces")
                    .doesNotContain("CUST-", "ann@");
        }
    }

    @Test
    void aBrokenPatternIsRefusedAndARunawayOneKeepsItsRecordOut() {
        user.write("a.csv", REPORTS + "3,Crash," + "a".repeat(80) + "\n");

        assertThat(user.triage("import", "a.csv", "--mask", "(").exits(2).err()).contains("no regular expression");
        assertThat(user.folder.resolve("triage-db")).doesNotExist();
        assertThat(user.triage("import", "a.csv", "--mask", "(.*a){20}b")
                        .exits(1)
                        .err())
                .contains("a.csv, line 4: cannot be masked");
        assertThat(user.sql("SELECT report_key FROM audit_reports ORDER BY 1")).containsExactly("1", "2");
    }

    @Test
    void aSchemaThatAsksForReasoningDrawsAWarning() {
        user.write("s.json", "{\"properties\": {\"reasoning\": {\"type\": \"string\"}}}");

        assertThat(user.triage("run", user.reports("a"), "--schema", "s.json")
                        .exits(0)
                        .err())
                .containsOnlyOnce("asks for the model's reasoning");
    }
}
