package dev.triage.ports.out;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads people's labels from a table with a row for each report. */
public interface LabelFileReader {
    /**
     * The labels by report key.
     *
     * @param columnNames the names that the label's column may have, best first
     * @throws InvalidInput if the file cannot be read, has no labels, or gives one key two
     */
    Map<String, String> read(Path file, List<String> columnNames);
}
