package dev.triage.cli.render;

import dev.triage.domain.LowerCaseEnum;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a value into text, the same way in every output format. */
public final class CellText {
    private CellText() {}

    /** Null is empty. A map or a list is JSON. */
    public static String text(@Nullable Object value) {
        if (value instanceof BigDecimal decimal) {
            // An exponent such as 1e999999999 is no amount, and would not fit in memory.
            return Math.abs((long) decimal.scale()) > 100
                    ? decimal.toString()
                    : decimal.stripTrailingZeros().toPlainString();
        } else if (value instanceof OffsetDateTime time) {
            return time.toInstant().toString();
        } else if (value instanceof LocalDateTime time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
        } else if (value instanceof LowerCaseEnum labelled) {
            return labelled.label();
        } else if (value instanceof RawJson json) {
            return json.text();
        } else if (value instanceof Map || value instanceof List) {
            return JsonText.of(value);
        }
        return Objects.toString(value, "");
    }
}
