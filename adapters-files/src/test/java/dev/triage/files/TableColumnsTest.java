package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ColumnsTest {
    @Test
    void stepsExpectedAndActualFollowTheDescriptionInTheBody() {
        IntakeResult read = IntakeResult.saved(
                "a.csv", "id,title,actual,description,steps,expected,comment\n1,A,No,Fails,Pay,Yes,Hm");

        assertThat(read.only().text())
                .isEqualTo(new ReportText(
                        "A", "Fails\n\nSteps to reproduce: Pay\n\nExpected: Yes\n\nActual: No", "Comment: Hm"));
    }

    @Test
    void rowsWithNoIdDifferByAllThatIsSentButComments() {
        List<String> keys = IntakeResult.saved("a.csv", """
                title,description,steps,browser,comment,status,priority
                A,Fails,Pay,Edge,,open,low
                A,Fails,Save,Edge,,open,low
                A,Fails,Pay,Safari,,open,low
                A,Fails,Pay,Edge,Me too,closed,high
                """).keys();

        assertThat(keys.subList(0, 3)).doesNotHaveDuplicates();
        assertThat(keys.get(3)).isEqualTo(keys.get(0));
    }

    @Test
    void aColumnOfProseIsSentAndTheGuessIsSaidInOneLine() {
        String prose = "The basket is empty again after I have logged in";
        String row =
                "A,Fails,Mon Jan 01 2024 10:00 GMT+0000 (Coordinated Universal Time)," + prose + "," + prose + "\n";

        assertThat(IntakeResult.saved("a.csv", "title,description,started,Fehlerbild,Project description\n" + row + row)
                        .notes())
                .isEqualTo(Map.of(
                        "reports read by a guess (key: none; title: \"title\"; text: \"Fehlerbild\", \"description\"; left out: \"started\", \"Project description\")",
                        2L));
    }
}
