package dev.triage.cli.page;

import dev.triage.cli.render.CellText;
import dev.triage.cli.render.Phrases;
import dev.triage.ports.audit.ReportHistory;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calls behind a failure: the last few, each with its first errors. */
record AttemptList(String summary, List<AttemptLine> calls) {
    private static final int MAX_CALLS = 12;
    private static final int MAX_ERRORS = 8;

    record AttemptLine(int number, String outcome, String facts, List<String> errors, String moreErrors) {}

    static AttemptList of(List<ReportHistory.AttemptEntry> all) {
        int skipped = Math.max(0, all.size() - MAX_CALLS);
        List<AttemptLine> calls = IntStream.range(skipped, all.size())
                .mapToObj(i -> call(i + 1, all.get(i)))
                .toList();
        String summary = (skipped == 0 ? "" : "Last " + calls.size() + " of ") + Phrases.count(all.size(), "attempt");
        return new AttemptList(summary, calls);
    }

    private static AttemptLine call(int number, ReportHistory.AttemptEntry call) {
        List<String> errors =
                call.errors().isEmpty() ? Stream.ofNullable(call.reason()).toList() : call.errors();
        return new AttemptLine(
                number,
                call.kind() == null ? "ok" : CellText.text(call.kind()),
                Stream.of(
                                call.purpose(),
                                "run " + call.runId(),
                                PageText.time(call.startedAt()),
                                call.model(),
                                "cost " + Phrases.dollars(call.cost()),
                                call.requestId())
                        .filter(Objects::nonNull)
                        .map(PageText::clip)
                        .collect(Collectors.joining(" · ")),
                errors.stream().limit(MAX_ERRORS).map(PageText::clip).toList(),
                errors.size() > MAX_ERRORS ? Phrases.count(errors.size() - MAX_ERRORS, "more error") : "");
    }
}
