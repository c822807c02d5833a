package dev.triage.cli.run;

import dev.triage.ports.out.AuditReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** Tells what a run of the demo did, from the audit views. */
final class DemoStory implements AuditReader.Rows {
    private static final String ATTEMPTS = """
            SELECT a.report_key, r.title, a.kind, a.retryable, a.subtype, a.reason,
                   COALESCE(f.field, 'errors'), COALESCE(f.field_value, e.message)
            FROM audit_attempts a JOIN audit_reports r ON r.report_id = a.report_id
            LEFT JOIN audit_errors e ON e.attempt_id = a.attempt_id
            LEFT JOIN audit_fields f ON f.report_id = a.report_id
            WHERE a.run_id = %d ORDER BY a.report_id, e.seq""";

    private final List<String> lines = new ArrayList<>();
    private @Nullable Object lastKey;

    private DemoStory() {}

    static List<String> of(AuditReader audit, long runId) {
        DemoStory story = new DemoStory();
        audit.query(ATTEMPTS.formatted(runId), Duration.ofMinutes(1), story);
        return story.lines;
    }

    @Override
    public void start(List<String> columns) {
        lines.clear();
        lastKey = null;
    }

    @Override
    public void row(List<@Nullable Object> values) {
        if (!Objects.equals(values.get(0), lastKey)) {
            lastKey = values.get(0);
            lines.add(lastKey + "  " + values.get(1));
            if (values.get(2) != null) {
                add(
                        Boolean.TRUE.equals(values.get(3)) ? "retryable" : "permanent",
                        values.get(2) + ": " + values.get(5));
                add("subtype", Objects.requireNonNullElse(values.get(4), "none"));
            }
        }
        if (values.get(7) != null) {
            add(String.valueOf(values.get(6)), values.get(7));
        }
    }

    private void add(String label, @Nullable Object text) {
        lines.add("  %-12s %s"
                .formatted(label, WordUtils.wrap(String.valueOf(text), 64, "\n" + " ".repeat(15), false)));
    }
}
