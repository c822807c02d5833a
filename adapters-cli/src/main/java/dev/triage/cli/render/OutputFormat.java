package dev.triage.cli.render;

import dev.triage.domain.LowerCaseEnum;
import java.io.PrintWriter;
import java.util.List;

/** The forms in which rows are printed. */
public enum OutputFormat implements LowerCaseEnum {
    TABLE,
    JSON,
    JSONL,
    CSV;

    /** Only a table holds rows back, a few hundred, to size its columns. The caller flushes {@code out}. */
    public RowWriter writer(PrintWriter out, List<String> columns) {
        return switch (this) {
            case TABLE -> new TableRowWriter(out, columns, Integer.MAX_VALUE);
            case JSON -> new JsonRowWriter(out, columns, true);
            case JSONL -> new JsonRowWriter(out, columns, false);
            case CSV -> new CsvRowWriter(out, columns);
        };
    }
}
