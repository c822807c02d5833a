package dev.triage.domain.intake.layout;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import java.util.List;
import java.util.stream.IntStream;

final class TableFixture {

    private TableFixture() {}

    /** The rows of a table with a bar between cells, a slash between rows, and a tilde for a line break. */
    static List<SourceRecord> rows(String table) {
        List<String[]> lines = List.of(table.split(" / |\n")).stream()
                .map(line -> line.replace('~', '\n').split("\\|", -1))
                .toList();
        String[] header = lines.get(0);
        return lines.stream()
                .skip(1)
                .map(cells -> new SourceRecord(
                        0,
                        IntStream.range(0, header.length)
                                .mapToObj(i -> new RecordField(header[i], cells[i]))
                                .toList(),
                        RecordShape.LISTED))
                .toList();
    }
}
