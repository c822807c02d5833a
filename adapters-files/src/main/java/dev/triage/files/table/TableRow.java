package dev.triage.files.table;

import java.util.List;

/** A row's cells, and its line or row number. */
public record TableRow(long line, List<String> cells) {

    long filled() {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    List<String> filledAfter(int column) {
        return cells.stream().skip(column + 1L).filter(cell -> !cell.isBlank()).toList();
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }
}
