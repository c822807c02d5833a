package dev.triage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aFlagBeatsTheEnvironmentWhichBeatsTheFile() {
        user.write("triage.yml", "\uFEFF# nightly\r\ndb: from-file\r\nmax_attempts: 4\r\n");
        assertThat(user.triage("sql", "SELECT 1").err()).contains("from-file");
        user.env.put("TRIAGE_DB", "from-variable");
        assertThat(user.triage("sql", "SELECT 1").err()).contains("from-variable");
        assertThat(user.triage("sql", "SELECT 1", "--db", "from-flag").err()).contains("from-flag");
    }

    @Test
    void aFilesPathsStartAtItsOwnFolderAndItsListsRepeatAnOption() {
        user.write("etc/night.yml", "db: ledger\nbody-field: [steps, actual]\n");
        user.write("in.csv", "id,title,steps,actual\n1,Crash,click,boom\n");
        user.triage("import", "in.csv", "--config", "etc/night.yml").exits(0);
        assertThat(user.sql("SELECT body FROM audit_reports", "--db", "etc/ledger")
                        .get(0))
                .contains("click", "boom");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "concurency: 3          | line 1: unknown setting 'concurency'. Did you mean 'concurrency'?",
                "api-key: sk-secret     | unknown setting 'api-key'",
                "tries: 1\\ntries: 2    | line 2: 'tries' is set twice",
                "tries: many            | (set in ",
                "tries: [1, 2]          | expected a single value",
                "model: [sk-secret      | triage.yml, line ",
                "just words             | expected lines such as",
            })
    void aFaultInTheFileIsNamed(String yaml, String message) {
        user.write("triage.yml", yaml.replace("\\n", "\n"));
        assertThat(user.triage("run").exits(2).err())
                .contains("triage.yml", message)
                .doesNotContain("sk-secret");
    }

    @Test
    void aMisspeltVariableIsAnErrorAndAStrangersIsNot() {
        user.env.put("TRIAGE_SERVICE_HOST", "db");
        user.env.put("TRIAGE_PORT", "5432");
        user.triage("import", user.reports("a:ok")).exits(0);
        user.env.put("TRIAGE_BUGDET", "1");
        assertThat(user.triage("run").exits(2).err()).contains("TRIAGE_BUGDET. Did you mean TRIAGE_BUDGET?");
    }

    @ParameterizedTest
    @CsvSource({"TRIAGE_DRY_RUN, --dry-run", "TRIAGE_BUDGET_USD, TRIAGE_BUDGET?"})
    void aVariableThatWasMeantToSaveMoneyIsNeverIgnored(String variable, String cure) {
        user.env.put(variable, "1");
        assertThat(user.triage("run", user.reports("a:ok")).exits(2).err()).contains(cure);
    }

    @Test
    void commentsSetNothingWhereverAnEmojiFallsInThem() {
        for (String padding : new String[] {"", " "}) {
            user.write("triage.yml", "# " + padding + "🐛".repeat(600) + "\n");
            user.triage("import", user.reports("a:ok")).exits(0);
        }
    }

    @Test
    void aValueArrivesAsItWasTyped() {
        user.write("triage.yml", "db: 'a${user.name}$$b'\nbody-field: ['steps, in order', '5\" disk']\n");
        user.write("in.csv", "id,title,\"steps, in order\",\"5\"\" disk\"\n1,Crash,click,boom\n");
        user.triage("import", "in.csv").exits(0);
        assertThat(user.folder.resolve("a${user.name}$$b")).isDirectory();
        assertThat(user.sql("SELECT body FROM audit_reports").get(0)).contains("click", "boom");
    }

    @Test
    void aFormatInTheSettingsAppliesToExport() {
        user.triage("run", user.reports("a:ok")).exits(0);
        user.env.put("TRIAGE_FORMAT", "jsonl");
        assertThat(user.triage("export").exits(0).out()).startsWith("{\"key\":\"a\"");
    }

    @Test
    void helpNeedsNoValidSettings() {
        user.write("triage.yml", "just words");
        assertThat(user.triage("run", "--help").exits(0).out()).contains("--body-field=NAME ");
        user.triage("--help").exits(0);
        assertThat(user.triage("status").exits(2).err())
                .startsWith("triage: " + user.folder)
                .hasLineCount(1);
    }
}
