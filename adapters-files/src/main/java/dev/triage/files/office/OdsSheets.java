package dev.triage.files.office;

import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.table.TableRow;
import dev.triage.files.table.TableSheet;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** An {@code .ods} workbook, whose cells are held whole. A row that is repeated is read once. */
final class OdsSheets {
    static final String PART = "content.xml";

    private static final int MOST_COLUMNS = 1024;

    private OdsSheets() {}

    static List<TableSheet> read(Path file) throws IOException {
        List<TableSheet> sheets = new ArrayList<>();
        Set<String> hiddenStyles = new HashSet<>();
        List<TableRow> rows = new ArrayList<>();
        long line = 1;
        long cells = 0;
        try (ZipFile zip = new ZipFile(file.toFile());
                Reader xml = new InputStreamReader(zip.getInputStream(zip.getEntry(PART)), StandardCharsets.UTF_8);
                StreamParser parser = new StreamParser(Parser.xmlParser()).parse(xml, "")) {
            for (Element element : (Iterable<Element>) parser::iterator) {
                if (element.nameIs("table:table-row")) {
                    TableRow row = new TableRow(line, cells(element));
                    rows.add(row);
                    line += repeats(element, "table:number-rows-repeated");
                    cells += row.cells().size();
                    element.remove();
                } else if (element.nameIs("table:table")) {
                    boolean hidden = hiddenStyles.contains(element.attr("table:style-name"));
                    sheets.add(new TableSheet(
                            element.attr("table:name"),
                            hidden,
                            TableSheet.of(rows).rows()));
                    rows = new ArrayList<>();
                    line = 1;
                } else if (element.attr("table:display").equals("false") && element.parent() != null) {
                    hiddenStyles.add(element.parents().attr("style:name"));
                }
                if (cells > ReadLimits.WHOLE_WORKBOOK) {
                    throw new UnreadableFileException("has too many cells to read as .ods; save it as .xlsx or CSV");
                }
            }
        }
        return sheets;
    }

    /** Without the empty cells that fill a row up to the sheet's edge. */
    private static List<String> cells(Element row) {
        List<String> cells = new ArrayList<>();
        int filled = 0;
        for (Element cell : row.children()) {
            String text = text(cell);
            int repeats = repeats(cell, "table:number-columns-repeated");
            cells.addAll(Collections.nCopies(Math.min(repeats, MOST_COLUMNS - cells.size()), text));
            filled = text.isEmpty() ? filled : cells.size();
        }
        return List.copyOf(cells.subList(0, filled));
    }

    private static String text(Element cell) {
        if (cell.hasAttr("office:date-value")) {
            return cell.attr("office:date-value");
        }
        cell.select("text|s, text|tab, text|line-break")
                .forEach(space -> space.replaceWith(new TextNode(
                        space.nameIs("text:line-break") ? "\n" : " ".repeat(Math.min(repeats(space, "text:c"), 20)))));
        return cell.select("> text|p").stream().map(Element::wholeText).collect(Collectors.joining("\n"));
    }

    private static int repeats(Element element, String attribute) {
        String count = element.attr(attribute);
        return count.matches("\\d{1,9}") ? Integer.parseInt(count) : 1;
    }
}
