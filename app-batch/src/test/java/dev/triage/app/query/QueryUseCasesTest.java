package dev.triage.app.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.app.UseCaseWiring;
import dev.triage.app.Workspace;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.LedgerStatistics;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportGroup;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.in.Caller;
import dev.triage.ports.in.ExportTarget;
import dev.triage.ports.in.QueryUseCases;
import dev.triage.ports.in.StopSignal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The reading use cases as a Java program calls them. */
class QueryUseCasesTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    private QueryUseCases queries;

    private record KeyList(List<String> keys, BooleanSupplier delivery) implements ExportTarget {
        KeyList(BooleanSupplier delivery) {
            this(new ArrayList<>(), delivery);
        }

        @Override
        public void start(List<String> fields) {
            keys.clear();
        }

        @Override
        public void add(TicketEntry ticket) {
            keys.add(ticket.key());
        }

        @Override
        public boolean deliver() {
            return delivery.getAsBoolean();
        }
    }

    @BeforeEach
    void triageThreeReports() {
        user.triage("run", user.reports("a:ok", "b:ok", "c:refusal")).exits(1);
        queries = UseCaseWiring.forLedger(
                        "triage-db", new Caller("test", Map.of(), user.folder, new StopSignal(), notice -> {}))
                .queries();
    }

    @Test
    void givesTheStatusTheReportsAndTheirCounts() {
        assertThat(queries.status().nextAction()).isEqualTo(LedgerStatus.NextAction.INSPECT_FAILURES);

        List<ReportEntry> failed =
                queries.reports(ReportFilter.ALL.withStates(Set.of(ReportState.FAILED)), Stream::toList);
        assertThat(failed).extracting(report -> report.status().key()).containsExactly("c");

        LedgerStatistics statistics = queries.statistics(ReportFilter.ALL, (counts, reports) -> counts);
        assertThat(statistics.count(ReportGroup.FAILED)).isEqualTo(1);
        assertThat(statistics.count(ReportGroup.HUMAN) + statistics.count(ReportGroup.RESOLVED))
                .isEqualTo(2);
    }

    @Test
    void marksTicketsOnlyOnceTheyAreDelivered() {
        assertThat(queries.exportNew(Feed.UNNAMED, ReportFilter.ALL, new KeyList(() -> false))
                        .delivered())
                .isFalse();
        KeyList unreachable = new KeyList(() -> {
            throw new IllegalStateException("unreachable");
        });
        assertThatThrownBy(() -> queries.exportNew(Feed.UNNAMED, ReportFilter.ALL, unreachable))
                .hasMessage("unreachable");

        KeyList target = new KeyList(() -> true);
        queries.exportNew(Feed.UNNAMED, ReportFilter.ALL, target);
        assertThat(target.keys()).containsExactly("a", "b");
        assertThat(queries.exportNew(Feed.UNNAMED, ReportFilter.ALL, target).tickets())
                .isZero();
    }

    @Test
    void refusesALimitThatARunWouldNotWaitFor() {
        assertThatThrownBy(() -> queries.sql("SELECT 1", Duration.ofMinutes(10), null))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
