package dev.triage.cli.page;

import dev.triage.cli.render.Cells;
import dev.triage.cli.render.Phrases;
import dev.triage.ports.audit.ReportHistory;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calls behind a failure: the last few, each with its first errors. */
record Attempts(String summary, List<Call> calls) {
    private static final int MOST_CALLS = 12;
    private static final int MOST_ERRORS = 8;

    record Call(int number, String outcome, String facts, List<String> errors, String moreErrors) {}

    static Attempts of(List<ReportHistory.Call> all) {
        int skipped = Math.max(0, all.size() - MOST_CALLS);
        List<Call> calls = IntStream.range(skipped, all.size())
                .mapToObj(i -> call(i + 1, all.get(i)))
                .toList();
        String summary = (skipped == 0 ? "" : "Last " + calls.size() + " of ") + Phrases.count(all.size(), "attempt");
        return new Attempts(summary, calls);
    }

    private static Call call(int number, ReportHistory.Call call) {
        List<String> errors =
                call.errors().isEmpty() ? Stream.ofNullable(call.reason()).toList() : call.errors();
        return new Call(
                number,
                call.kind() == null ? "ok" : Cells.text(call.kind()),
                Stream.of(
                                call.purpose(),
                                "run " + call.runId(),
                                Text.time(call.startedAt()),
                                call.model(),
                                "cost " + Phrases.dollars(call.cost()),
                                call.requestId())
                        .filter(Objects::nonNull)
                        .map(Text::clip)
                        .collect(Collectors.joining(" · ")),
                errors.stream().limit(MOST_ERRORS).map(Text::clip).toList(),
                errors.size() > MOST_ERRORS ? Phrases.count(errors.size() - MOST_ERRORS, "more error") : "");
    }
}
