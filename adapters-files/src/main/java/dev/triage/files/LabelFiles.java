package dev.triage.files;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.ports.out.LabelFileReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Labels by key, from any table that intake can read. */
public final class LabelFiles implements LabelFileReader {
    private static final List<String> KEYS = List.of("key", "report_key", "issue key", "id", "issue id");

    @Override
    public Map<String, String> read(Path file, List<String> names) {
        Map<String, String> labels = new HashMap<>();
        RecordFileReader.forEach(file, record -> {
            String place = file + ", line " + record.line();
            String key = first(record, KEYS).orElseThrow(() -> new InvalidInput(place + " has no column named key."));
            String label = first(record, names).orElse("");
            String earlier = label.isEmpty() ? null : labels.put(key, label);
            if (earlier != null && !earlier.equalsIgnoreCase(label)) {
                throw new InvalidInput(
                        place + " labels " + key + " '" + label + "', and an earlier line '" + earlier + "'.");
            }
        });
        if (labels.isEmpty()) {
            throw new InvalidInput(
                    file + " has no labels. It needs a header with the columns key and " + names.get(0) + ".");
        }
        return labels;
    }

    private static Optional<String> first(SourceRecord record, List<String> names) {
        return names.stream()
                .flatMap(name -> record.get(name).stream())
                .findFirst()
                .map(String::strip);
    }
}
