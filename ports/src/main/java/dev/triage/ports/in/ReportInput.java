package dev.triage.ports.in;

import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's reports come from.
 *
 * @param paths files and folders; {@code -} is one report on {@code stdin}
 */
public record ReportInput(
        List<String> paths,
        InputStream stdin,
        @Nullable String source,
        @Nullable String idField,
        @Nullable String titleField,
        List<String> bodyFields) {
    public static ReportInput files(List<String> paths) {
        return new ReportInput(paths, InputStream.nullInputStream(), null, null, null, List.of());
    }

    public boolean isSingleReport() {
        return paths.equals(List.of("-"));
    }
}
