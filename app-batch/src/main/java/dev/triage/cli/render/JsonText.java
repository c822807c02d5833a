package dev.triage.cli.render;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/** A value as one line of JSON that is safe on a terminal. */
public final class JsonText {
    private JsonText() {}

    /** Takes what a {@link RowWriter} takes, and maps and lists of that. */
    public static String of(@Nullable Object value) {
        StringBuilder json = new StringBuilder();
        append(json, value);
        return TerminalText.safe(json.toString());
    }

    private static void append(StringBuilder json, @Nullable Object value) {
        if (value == null || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof Number number
                && (number instanceof BigDecimal || Double.isFinite(number.doubleValue()))) {
            json.append(Cells.text(number));
        } else if (value instanceof RowWriter.Json embedded) {
            json.append(embedded.text().replace('\n', ' ').replace('\r', ' '));
        } else if (value instanceof Map<?, ?> map) {
            json.append('{');
            map.forEach((name, member) -> {
                append(separate(json), Cells.text(name));
                append(json.append(':'), member);
            });
            json.append('}');
        } else if (value instanceof List<?> list) {
            json.append('[');
            list.forEach(item -> append(separate(json), item));
            json.append(']');
        } else {
            JsonStringEncoder.getInstance().quoteAsString(Cells.text(value), json.append('"'));
            json.append('"');
        }
    }

    private static StringBuilder separate(StringBuilder json) {
        char last = json.charAt(json.length() - 1);
        return last == '{' || last == '[' ? json : json.append(',');
    }
}
