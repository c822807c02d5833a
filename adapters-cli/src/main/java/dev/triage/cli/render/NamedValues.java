package dev.triage.cli.render;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The named values of one record, in order, as a JSON object or a row. */
public final class NamedValues {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    public NamedValues with(String name, @Nullable Object value) {
        values.put(name, value);
        return this;
    }

    public Map<String, @Nullable Object> map() {
        return values;
    }

    /** In JSON it is one object, with no array around it. */
    public void print(OutputFormat format, PrintWriter out) {
        try (RowWriter rows =
                (format == OutputFormat.JSON ? OutputFormat.JSONL : format).writer(out, List.copyOf(values.keySet()))) {
            rows.row(new ArrayList<>(values.values()));
        }
    }
}
