package dev.triage.files.office;

import dev.triage.files.io.BoundedTextReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A {@code .docx} document as Markdown: its paragraphs, headings and tables. */
final class WordText {
    static final String PART = "word/document.xml";

    private static final Pattern HEADING_STYLE = Pattern.compile("(?i)(?:heading|.?berschrift|titre|t.?tulo)?([1-6])");

    private WordText() {}

    static String read(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile());
                InputStream in = zip.getInputStream(zip.getEntry(PART))) {
            String xml = new String(BoundedTextReader.bounded(in), StandardCharsets.UTF_8);
            return Jsoup.parse(xml, Parser.xmlParser()).select("w|body > *, w|body > w|sdt > w|sdtContent > *").stream()
                    .filter(block -> block.nameIs("w:p") || block.nameIs("w:tbl"))
                    .map(block -> block.nameIs("w:tbl") ? table(block) : paragraph(block))
                    .collect(Collectors.joining("\n"));
        }
    }

    private static String paragraph(Element paragraph) {
        String text = text(paragraph).strip();
        Matcher heading = HEADING_STYLE.matcher(paragraph.select("w|pStyle").attr("w:val"));
        if (text.isEmpty()) {
            return "";
        }
        if (heading.matches()) {
            return "#".repeat(Integer.parseInt(heading.group(1))) + " " + text;
        }
        boolean bold = paragraph.select("w|r").stream()
                .allMatch(run -> !run.hasText()
                        || !run.select("w|b").not("[w:val=0], [w:val=false]").isEmpty());
        return bold ? "**" + text + "**" : text;
    }

    /** A table with merged cells only lays a form out, so its paragraphs are read in turn. */
    private static String table(Element table) {
        if (table.select("> w|tr").stream()
                        .map(row -> row.select("> w|tc").size())
                        .allMatch(cells -> cells <= 2)
                && table.select("> w|tr").stream()
                        .anyMatch(row -> row.select("> w|tc").size() == 1)) {
            return table.select("> w|tr").stream()
                    .map(row -> row.select("w|p").stream().map(WordText::text).collect(Collectors.joining("\n")))
                    .collect(Collectors.joining("\n"))
                    .replaceAll(":\\s*+\\n", ": ");
        }
        List<String> rows = table.select("> w|tr").stream()
                .map(row -> row.select("> w|tc").stream()
                        .map(cell -> cell.select("w|p").stream()
                                .map(WordText::text)
                                .collect(Collectors.joining("\n"))
                                .strip()
                                .replace("|", "\\|")
                                .replace("\n", "<br>"))
                        .collect(Collectors.joining(" | ", "| ", " |\n")))
                .collect(Collectors.toList());
        rows.add(Math.min(1, rows.size()), "|---|\n");
        return "\n" + String.join("", rows);
    }

    private static String text(Element paragraph) {
        return paragraph.select("w|t, w|br, w|r > w|tab").stream()
                .map(part -> part.nameIs("w:t") ? part.wholeText() : part.nameIs("w:br") ? "\n" : " ")
                .collect(Collectors.joining());
    }
}
