package dev.triage.files.table;

import dev.triage.files.record.HtmlToText;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** The tables in what Jira, Mantis and others export for Excel: HTML, or Excel's own XML. */
public final class HtmlTables {
    private static final int MOST_COLUMNS = 16_384;

    private HtmlTables() {}

    public static List<TableSheet> read(String markup) {
        boolean excel = markup.contains("<Workbook");
        return Jsoup.parse(markup, excel ? Parser.xmlParser() : Parser.htmlParser())
                .select("table")
                .not("table table")
                .stream()
                .map(table -> TableSheet.of(rows(table, excel)))
                .toList();
    }

    private static List<TableRow> rows(Element table, boolean excel) {
        List<TableRow> rows = new ArrayList<>();
        for (Element row : table.select("> row, > * > tr")) {
            List<String> cells = new ArrayList<>();
            for (Element cell : row.children()) {
                // Excel leaves empty cells out, and numbers the next one.
                String index = cell.attr("ss:Index");
                while (index.matches("\\d{1,5}")
                        && cells.size() + 1 < Math.min(Integer.parseInt(index), MOST_COLUMNS)) {
                    cells.add("");
                }
                cells.add(excel ? cell.wholeText() : HtmlToText.text(cell.html()));
            }
            rows.add(new TableRow(rows.size() + 1L, cells));
        }
        return rows;
    }
}
