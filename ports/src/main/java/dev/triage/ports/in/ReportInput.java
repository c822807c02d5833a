package dev.triage.ports.in;

import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.out.ReportSource;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a run's reports come from. */
public sealed interface ReportInput {
    static ReportInput files(List<String> paths) {
        return new FileInput(paths, InputStream.nullInputStream(), IntakeOptions.NONE);
    }

    /** What has changed in these projects since they were last read. The tokens come from the caller's variables. */
    static ReportInput trackers(List<TrackerUrl> urls) {
        return new TrackerInput(urls, IntakeOptions.NONE);
    }

    /** The run closes the source. */
    static ReportInput of(ReportSource source) {
        return new SourceInput(source);
    }

    /** Whether it is one report whose result the caller waits for. */
    boolean isSingleReport();

    /** Files and folders. The path {@code -} is one report on {@code stdin}. Without an encoding, each file's own is detected. */
    record FileInput(
            List<String> paths,
            InputStream stdin,
            IntakeOptions options,
            @Nullable Charset encoding) implements ReportInput {
        public FileInput(List<String> paths, InputStream stdin, IntakeOptions options) {
            this(paths, stdin, options, null);
        }

        @Override
        public boolean isSingleReport() {
            return paths.equals(List.of("-"));
        }
    }

    /** Projects of trackers. */
    record TrackerInput(List<TrackerUrl> urls, IntakeOptions options) implements ReportInput {
        @Override
        public boolean isSingleReport() {
            return false;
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
