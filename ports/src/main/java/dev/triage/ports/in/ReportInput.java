package dev.triage.ports.in;

import dev.triage.domain.intake.IntakeOptions;
import dev.triage.ports.out.ReportSource;
import java.io.InputStream;
import java.util.List;

/** Where a run's reports come from. */
public sealed interface ReportInput {
    static ReportInput files(List<String> paths) {
        return new FileInput(paths, InputStream.nullInputStream(), IntakeOptions.NONE);
    }

    /** The run closes the source. */
    static ReportInput of(ReportSource source) {
        return new SourceInput(source);
    }

    /** Whether it is one report whose result the caller waits for. */
    boolean isSingleReport();

    /** Files and folders. The path {@code -} is one report on {@code stdin}. */
    record FileInput(List<String> paths, InputStream stdin, IntakeOptions options) implements ReportInput {
        @Override
        public boolean isSingleReport() {
            return paths.equals(List.of("-"));
        }
    }

    /** A program's own source. */
    record SourceInput(ReportSource source) implements ReportInput {
        @Override
        public boolean isSingleReport() {
            return source.isSingleReport();
        }
    }
}
