package dev.triage.cli.query;

import static java.util.Objects.requireNonNull;

import dev.triage.cli.render.JsonText;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.OutputSpool;
import dev.triage.cli.render.RowWriter;
import dev.triage.ports.audit.TicketEntry;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Tickets as rows. They are gathered first, since the last ticket may bring a column that the schema does not name. */
final class TicketSheet {
    private static final ObjectReader JSON =
            JsonMapper.shared().readerForListOf(Object.class).with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private static final List<String> OURS = List.of("key", "url", "report_id", "change");

    private final OutputSpool spool;
    private final PrintWriter lines;
    private final boolean withChange;
    private final Set<String> fields;
    private final List<TicketEntry.Mark> marks = new ArrayList<>();

    TicketSheet(OutputSpool spool, List<String> schemaFields, boolean withChange) {
        this.spool = spool;
        this.lines = spool.restart();
        this.fields = new LinkedHashSet<>(schemaFields);
        this.withChange = withChange;
    }

    void add(TicketEntry entry) {
        marks.add(entry.mark());
        fields.addAll(entry.ticket().fields().keySet());
        lines.println(JsonText.of(Arrays.asList(
                new RowWriter.Json(entry.ticket().json()),
                entry.key(),
                entry.url(),
                entry.mark().reportId(),
                entry.replaces() ? "replaces" : "new")));
    }

    List<TicketEntry.Mark> marks() {
        return marks;
    }

    void print(OutputFormat format, PrintWriter out) throws IOException {
        BufferedReader gathered = spool.reader();
        try (RowWriter rows = format.writer(out, columns())) {
            for (String line = gathered.readLine(); line != null; line = gathered.readLine()) {
                List<@Nullable Object> values = JSON.readValue(line);
                Map<?, ?> ticket = (Map<?, ?>) requireNonNull(values.get(0));
                List<@Nullable Object> row = new ArrayList<>(values.subList(1, withChange ? 5 : 4));
                row.addAll(2, fields.stream().map(ticket::get).toList());
                rows.row(row);
            }
        }
    }

    /** Our columns keep their names in every schema, so it is the field that gives way. */
    private List<String> columns() {
        List<String> columns = new ArrayList<>(OURS.subList(0, withChange ? 4 : 3));
        columns.addAll(
                2,
                fields.stream()
                        .map(field -> OURS.contains(field.toLowerCase(Locale.ROOT)) ? prefixed(field) : field)
                        .toList());
        return columns;
    }

    private String prefixed(String field) {
        return fields.contains(field) ? prefixed("ticket_" + field) : field;
    }
}
