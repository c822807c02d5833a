package dev.triage.db.reports;

import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.lifecycle.Reopening;
import dev.triage.domain.retry.ReportState;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the domain's lifecycle rules into SQL, so that one statement can apply a rule to many reports. */
public final class LifecycleSql {
    /** The version of the task in force. */
    public static final String TASK_VERSION = "SELECT MAX(version) FROM task";

    private LifecycleSql() {}

    public static String stateIs(Predicate<ReportState> rule) {
        return stateIs("r.state", rule);
    }

    public static String stateIs(String expression, Predicate<ReportState> rule) {
        return in(expression, Stream.of(ReportState.values()).filter(rule));
    }

    public static String kindIs(Predicate<FailureKind> rule) {
        return in("r.kind", Stream.of(FailureKind.values()).filter(rule));
    }

    /** The reports in these states whose ticket came from an earlier task. */
    public static String hasOldTicket(Predicate<ReportState> states) {
        return stateIs(states) + " AND r.ticket_task < (" + TASK_VERSION + ")";
    }

    /** An expression for the state in which a revision is due again. One with a ticket stays as it is: its retry is due. */
    public static String dueState() {
        return "CASE WHEN " + stateIs(Reopening::keepsItsState) + " THEN r.state WHEN r.kind IS NULL THEN "
                + literal(Reopening.dueState(false)) + " ELSE " + literal(Reopening.dueState(true)) + " END";
    }

    private static String in(String column, Stream<? extends LowerCaseEnum> values) {
        return values.map(LifecycleSql::literal).collect(Collectors.joining(", ", column + " IN (", ")"));
    }

    private static String literal(LowerCaseEnum value) {
        return "'" + value.label() + "'";
    }
}
