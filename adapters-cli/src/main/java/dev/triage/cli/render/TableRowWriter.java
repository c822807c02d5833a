package dev.triage.cli.render;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aligned columns, a line a row. The first rows set the widths. */
public final class TableRowWriter implements RowWriter {
    private static final int SAMPLE_ROWS = 500;
    private static final int SAMPLE_CHARACTERS = 1_000_000;
    private static final int WIDEST_PADDING = 60;
    private static final int NARROWEST_CUT = 32;
    private static final String GAP = "  ";

    private final PrintWriter out;
    private final int screen;
    private final int[] widths;
    private final boolean[] numeric;
    private final List<List<String>> held = new ArrayList<>();
    private long heldCharacters;
    private boolean sized;

    TableRowWriter(PrintWriter out, List<String> columns, int screen) {
        this.out = out;
        this.screen = screen;
        this.widths = new int[columns.size()];
        this.numeric = new boolean[columns.size()];
        row(columns);
    }

    /** Cuts the last column to fit the screen. The others stay whole, since people copy keys from them. */
    public static RowWriter fitted(PrintWriter out, List<String> columns) {
        return new TableRowWriter(out, columns, DisplayWidth.SCREEN);
    }

    @Override
    public void row(List<? extends @Nullable Object> values) {
        List<String> cells = values.stream()
                .map(value -> DisplayWidth.oneLine(CellText.text(value)))
                .toList();
        if (sized) {
            print(cells);
            return;
        }
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.max(widths[i], Math.min(WIDEST_PADDING, DisplayWidth.of(cells.get(i))));
            numeric[i] |= values.get(i) instanceof Number;
            heldCharacters += cells.get(i).length();
        }
        held.add(cells);
        if (held.size() > SAMPLE_ROWS || heldCharacters > SAMPLE_CHARACTERS) {
            close();
        }
    }

    @Override
    public void close() {
        sized = true;
        held.forEach(this::print);
        held.clear();
    }

    private void print(List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String cell = cells.get(i);
            if (i == widths.length - 1 && !numeric[i]) {
                line.append(DisplayWidth.cut(cell, Math.max(NARROWEST_CUT, screen - DisplayWidth.of(line.toString()))));
            } else {
                String padding = " ".repeat(Math.max(0, widths[i] - DisplayWidth.of(cell)));
                line.append(numeric[i] ? padding + cell : cell + padding).append(GAP);
            }
        }
        out.print(line.toString().stripTrailing() + "\n");
    }
}
