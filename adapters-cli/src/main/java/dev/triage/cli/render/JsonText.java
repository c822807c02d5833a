package dev.triage.cli.render;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A value as one line of JSON that is safe on a terminal. */
public final class JsonText {
    private static final JsonFactory JSON = new JsonFactory();

    private JsonText() {}

    /** Takes what a {@link RowWriter} takes, and maps and lists of that. */
    public static String of(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            write(json, value);
        }
        return TerminalText.safe(text.toString());
    }

    /** Numbers, times and enums are spelt as in the other formats. */
    private static void write(JsonGenerator json, @Nullable Object value) {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof Number number
                && (number instanceof BigDecimal || Double.isFinite(number.doubleValue()))) {
            json.writeNumber(CellText.text(number));
        } else if (value instanceof RawJson raw) {
            json.writeRawValue(raw.text().replace('\n', ' ').replace('\r', ' '));
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            map.forEach((name, member) -> write(json.writeName(CellText.text(name)), member));
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            list.forEach(item -> write(json, item));
            json.writeEndArray();
        } else {
            json.writeString(CellText.text(value));
        }
    }
}
