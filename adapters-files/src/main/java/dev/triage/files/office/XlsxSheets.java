package dev.triage.files.office;

import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import dev.triage.files.table.RowReader;
import dev.triage.files.table.SheetsRecordReader;
import dev.triage.files.table.TableRow;
import dev.triage.files.table.TableSheet;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An {@code .xlsx} workbook, whose rows are streamed. */
final class XlsxSheets {
    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)yy|dd|d/m|m/d|mmm");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private XlsxSheets() {}

    static RecordReader open(Path file, boolean styled, ReadContext context) throws IOException {
        ReadableWorkbook workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(styled, true));
        try {
            List<TableSheet> sheets =
                    workbook.getSheets().map(XlsxSheets::sheet).toList();
            return new SheetsRecordReader(sheets, workbook, context);
        } catch (IOException | RuntimeException e) {
            workbook.close();
            throw e;
        }
    }

    private static TableSheet sheet(Sheet sheet) {
        return new TableSheet(
                sheet.getName(),
                sheet.getVisibility() == SheetVisibility.HIDDEN || sheet.getVisibility() == SheetVisibility.VERY_HIDDEN,
                () -> RowReader.of(sheet.openStream()
                        .map(row -> new TableRow(
                                row.getRowNum(),
                                row.stream().map(XlsxSheets::text).toList()))
                        .iterator()));
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            String format = cell.getDataFormatString();
            boolean date = cell.getType() == CellType.NUMBER
                    && format != null
                    && DATE_FORMAT.matcher(format).find()
                    && Math.abs(number.doubleValue()) < 1e6;
            return date ? cell.asDate().toString() : NumberText.of(number);
        }
        return unescaped(cell.getText());
    }

    /** A workbook writes a control character, such as a carriage return, as {@code _x000D_}. */
    private static String unescaped(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }
}
