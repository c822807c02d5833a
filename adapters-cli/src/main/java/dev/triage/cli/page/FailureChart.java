package dev.triage.cli.page;

import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;

/** The chart of failures by kind, in words that need no manual. */
final class FailureChart {
    private FailureChart() {}

    static BarChart chart(LedgerOverview overview) {
        return BarChart.of(
                "Failures by kind",
                "report",
                overview.failures().stream()
                        .filter(it -> it.open() > 0)
                        .map(it -> new BarChart.BarValue(
                                PageText.label(meaning(it.kind())),
                                it.kind().label() + (it.state() == ReportState.RETRYABLE ? ", retryable" : ""),
                                it.state().label(),
                                it.open()))
                        .toList());
    }

    private static String meaning(FailureKind kind) {
        return switch (kind) {
            case NO_OUTPUT -> "answered with no ticket";
            case NO_RESULT -> "the call broke off";
            case RETRACTED -> "answer withdrawn";
            case TRUNCATED -> "answer cut short";
            case TIMEOUT -> "no answer in time";
            case UNAVAILABLE -> "service down";
            case UNKNOWN -> "reply not understood";
            case RATE_LIMITED -> "too many calls";
            case EXPIRED -> "its batch ended first";
            case INTERRUPTED -> "stopped mid-call";
            case SCHEMA_MISMATCH, INVALID_OUTPUT -> "broke the schema";
            case REFUSED -> "the model declined";
            case LIMIT_REACHED -> "out of turns or budget";
            case TOO_LARGE -> "over a size limit";
            case REJECTED -> "request turned down";
            case AUTH -> "key not accepted";
            case BILLING -> "out of credit";
            case SETUP -> "wrong settings";
        };
    }
}
