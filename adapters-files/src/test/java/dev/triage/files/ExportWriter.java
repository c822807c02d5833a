package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import tools.jackson.databind.json.JsonMapper;

/** Writes rows of id, title and body in each format. */
enum ExportWriter {
    CSV("a.csv"),
    SEMICOLONS("a.csv"),
    TSV("a.tsv"),
    JSON("a.json"),
    WRAPPED("a.json"),
    JSONL("a.jsonl"),
    XML("a.xml"),
    XLSX("a.xlsx"),
    GZIPPED("a.csv.gz"),
    GZIPPED_XLSX("a.xlsx.gz"),
    MAIL("a.eml"),
    MARKDOWN("a.md");

    private static final List<String> HEADER = List.of("id", "title", "body");
    private static final JsonMapper MAPPER = new JsonMapper();

    final String fileName;

    ExportWriter(String fileName) {
        this.fileName = fileName;
    }

    boolean holdsOne() {
        return this == MAIL || this == MARKDOWN;
    }

    byte[] write(List<List<String>> rows) {
        List<List<String>> table =
                Stream.concat(Stream.of(HEADER), rows.stream()).toList();
        List<String> first = rows.get(0);
        return switch (this) {
            case CSV -> utf8(delimited(table, ","));
            case SEMICOLONS -> utf8(delimited(table, ";"));
            case TSV -> utf8(delimited(table, "\t"));
            case JSON -> utf8(objects(rows).collect(Collectors.joining(",\n", "[", "]")));
            case WRAPPED ->
                utf8(objects(rows).collect(Collectors.joining(",", "{\"total\":1,\"issues\":[", "],\"next\":{}}")));
            case JSONL -> utf8(objects(rows).collect(Collectors.joining("\n")));
            case XML ->
                utf8(rows.stream()
                        .map(row -> "<item><key>%s</key><summary>%s</summary><description>%s</description></item>"
                                .formatted(
                                        row.get(0),
                                        escaped(row.get(1)),
                                        escaped("<pre>" + escaped(row.get(2)) + "</pre>")))
                        .collect(Collectors.joining("\n", "<rss><channel><title>All</title>", "</channel></rss>")));
            case XLSX -> workbook(List.of(table));
            case GZIPPED -> gzip(CSV.write(rows));
            case GZIPPED_XLSX -> gzip(XLSX.write(rows));
            case MAIL ->
                utf8("Message-ID: <%s>\r\nSubject: =?UTF-8?B?%s?=\r\nContent-Transfer-Encoding: base64\r\n\r\n%s"
                        .formatted(first.get(0), base64(first.get(1)), base64(first.get(2))));
            case MARKDOWN ->
                utf8("---\nid: %s\ntitle: %s\n---\n%s"
                        .formatted(first.get(0), MAPPER.writeValueAsString(first.get(1)), first.get(2)));
        };
    }

    static byte[] workbook(List<List<? extends List<?>>> sheets) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(out, "test", "1.0")) {
            for (int s = 0; s < sheets.size(); s++) {
                Worksheet sheet = workbook.newWorksheet("Sheet " + s);
                List<? extends List<?>> rows = sheets.get(s);
                for (int r = 0; r < rows.size(); r++) {
                    for (int c = 0; c < rows.get(r).size(); c++) {
                        Object value = rows.get(r).get(c);
                        if (value instanceof Number number) {
                            sheet.value(r, c, number);
                        } else if (value instanceof LocalDate date) {
                            sheet.value(r, c, date);
                            sheet.style(r, c).format("dd/mm/yyyy").set();
                        } else {
                            sheet.value(r, c, value.toString());
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static byte[] gzip(byte[] content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (GZIPOutputStream zip = new GZIPOutputStream(out)) {
            zip.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private static String delimited(List<List<String>> table, String separator) {
        return table.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.matches("[\\w -]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(separator)))
                .collect(Collectors.joining("\r\n"));
    }

    private static Stream<String> objects(List<List<String>> rows) {
        return rows.stream()
                .map(row -> MAPPER.writeValueAsString(
                        new TreeMap<>(Map.of("id", row.get(0), "title", row.get(1), "body", row.get(2)))));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(utf8(text));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }
}
