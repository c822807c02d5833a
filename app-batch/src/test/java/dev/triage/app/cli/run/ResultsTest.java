package dev.triage.app.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.render.Format;
import dev.triage.domain.Ticket;
import dev.triage.domain.next.Standing;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ResultsTest {
    @Test
    void aFieldNamedReportDoesNotHideTheKey() {
        StringWriter out = new StringWriter();
        Ticket ticket = new Ticket("{\"report\":\"A crash\"}", Map.of("report", "A crash"));
        new Results(new PrintWriter(out), Format.TABLE).print(List.of(Standing.resolved("BUG-1", ticket)));
        assertThat(out.toString().lines()).containsExactly("report       BUG-1", "report       A crash");
    }
}
