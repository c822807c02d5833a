package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.cli.render.OutputFormat;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportStatus;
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
        new ResultPrinter(new PrintWriter(out), OutputFormat.TABLE)
                .print(List.of(ReportStatus.resolved("BUG-1", ticket)));
        assertThat(out.toString().lines()).containsExactly("report       BUG-1", "report       A crash");
    }
}
