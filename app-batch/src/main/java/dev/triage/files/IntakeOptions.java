package dev.triage.files;

import dev.triage.domain.TextDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants files read.
 *
 * @param source a name for the tracker, which makes equal keys the same report
 */
public record IntakeOptions(
        @Nullable String source,
        @Nullable String idField,
        @Nullable String titleField,
        List<String> bodyFields) {
    public static final IntakeOptions NONE = new IntakeOptions(null, null, null, List.of());

    public IntakeOptions {
        bodyFields = List.copyOf(bodyFields);
    }

    /** Equal for options that read a file alike, and short whatever was typed. */
    String fingerprint() {
        String typed = String.join(
                "\0",
                Objects.toString(source, ""),
                Objects.toString(idField, ""),
                Objects.toString(titleField, ""),
                String.join("\0", bodyFields));
        return typed.length() == 3 ? "" : HexFormat.of().toHexDigits(TextDigest.of(typed));
    }
}
