package dev.triage.cli.render;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object a line, as JSON Lines or inside one array. */
final class JsonRowWriter implements RowWriter {
    private final PrintWriter out;
    private final List<String> names = new ArrayList<>();
    private final boolean inArray;
    private boolean started;

    JsonRowWriter(PrintWriter out, List<String> columns, boolean inArray) {
        this.out = out;
        this.inArray = inArray;
        // Parsers keep only one of two members with the same name, so a repeated name gets a number.
        for (String column : columns) {
            String name = column;
            for (int n = 2; names.contains(name) || (n > 2 && columns.contains(name)); n++) {
                name = column + "_" + n;
            }
            names.add(name);
        }
    }

    @Override
    public void row(List<? extends @Nullable Object> values) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            object.put(names.get(i), values.get(i));
        }
        out.print(inArray ? (started ? ",\n" : "[\n") + JsonText.of(object) : JsonText.of(object) + "\n");
        started = true;
    }

    @Override
    public void close() {
        if (inArray) {
            out.print(started ? "\n]\n" : "[]\n");
        }
    }
}
