package dev.triage.files.text;

import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.table.TableRow;
import dev.triage.files.table.TableSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the tables of reports in a text. A table in one report, such as its environment, is none. */
final class MarkdownTables {
    private static final Pattern RULE = Pattern.compile("[\\s|:]*+-[\\s|:-]*+");
    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern BREAK = Pattern.compile("(?i) ?<br ?/?> ?");
    private static final Pattern WRAPPED = Pattern.compile("\\*\\*([^*]++)\\*\\*|`([^`]++)`|\\[([^]]++)]\\([^)]*+\\)");

    private MarkdownTables() {}

    /** Empty unless such tables are a third of the text, and no heading outside them names steps or results. */
    static List<TableSheet> ofReports(MarkdownOutline outline, FieldNameMatcher names) {
        List<String> lines = outline.lines();
        List<TableSheet> tables = new ArrayList<>();
        List<TableRow> forms = new ArrayList<>();
        int formCount = 0;
        long length = 0;
        for (int i = 1; i < lines.size(); i++) {
            if (outline.isCode(i)
                    || !lines.get(i).contains("|")
                    || !RULE.matcher(lines.get(i)).matches()) {
                continue;
            }
            List<TableRow> rows = new ArrayList<>(List.of(row(lines, i - 1)));
            while (i + 1 < lines.size() && lines.get(i + 1).contains("|")) {
                rows.add(row(lines, ++i));
            }
            List<String> labels = rows.stream().map(row -> row.cells().get(0)).toList();
            if (rows.size() > 1
                    && namesAReport(rows.get(0).cells(), names)
                    && rows.get(0).cells().size() > 2) {
                tables.add(TableSheet.of(rows));
            } else if (namesAReport(labels, names)) {
                forms.addAll(rows.subList(names.isKnown(labels.get(0)) ? 0 : 1, rows.size()));
                formCount++;
            } else {
                continue;
            }
            length += rows.stream()
                    .flatMap(row -> row.cells().stream())
                    .mapToLong(cell -> cell.length() + 3L)
                    .sum();
        }
        if (formCount > 1) {
            tables = List.of(TableSheet.of(forms));
        }
        boolean oneReport =
                outline.marked().stream().anyMatch(line -> line.level() <= MarkdownOutline.BOLD && line.isNarrative());
        return oneReport
                        || length * 3 < lines.stream().mapToLong(String::length).sum()
                ? List.of()
                : tables;
    }

    private static boolean namesAReport(List<String> cells, FieldNameMatcher names) {
        return cells.stream().anyMatch(names::isText)
                && cells.stream().filter(names::isKnown).count() > 1;
    }

    private static TableRow row(List<String> lines, int index) {
        String line = lines.get(index).strip();
        String inner = line.substring(line.startsWith("|") ? 1 : 0).replaceFirst("(?<!\\\\)\\|$", "");
        return new TableRow(
                index + 1L,
                Stream.of(BAR.split(inner, -1)).map(MarkdownTables::text).toList());
    }

    /** Markup around a whole cell is not part of an id or a title. */
    private static String text(String cell) {
        String text = BREAK.matcher(cell.strip()).replaceAll("\n").replace("\\|", "|");
        return WRAPPED.matcher(text).matches() ? WRAPPED.matcher(text).replaceFirst("$1$2$3") : text;
    }
}
