package dev.triage.files.office;

import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.table.RowReader;
import dev.triage.files.table.TableRow;
import dev.triage.files.table.TableSheet;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.jspecify.annotations.Nullable;

/** An {@code .xls} workbook, which is held whole. */
final class XlsSheets {

    private XlsSheets() {}

    static List<TableSheet> read(Path file) throws IOException {
        try (POIFSFileSystem parts = new POIFSFileSystem(file.toFile(), true);
                HSSFWorkbook workbook = new HSSFWorkbook(parts, false)) {
            return IntStream.range(0, workbook.getNumberOfSheets())
                    .mapToObj(i ->
                            sheet(workbook.getSheetAt(i), workbook.isSheetHidden(i) || workbook.isSheetVeryHidden(i)))
                    .toList();
        } catch (RuntimeException | AssertionError e) {
            throw new UnreadableFileException(
                    "is damaged, protected by a password, or of an old kind; save it as .xlsx, .docx or CSV");
        }
    }

    private static TableSheet sheet(Sheet sheet, boolean hidden) {
        return new TableSheet(
                sheet.getSheetName(),
                hidden,
                () -> RowReader.of(StreamSupport.stream(sheet.spliterator(), false)
                        .map(XlsSheets::row)
                        .iterator()));
    }

    private static TableRow row(Row row) {
        return new TableRow(
                row.getRowNum() + 1L,
                IntStream.range(0, row.getLastCellNum())
                        .mapToObj(i -> text(row.getCell(i)))
                        .toList());
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        return switch (cell.getCellType() == CellType.FORMULA
                ? cell.getCachedFormulaResultType()
                : cell.getCellType()) {
            case STRING -> cell.getStringCellValue();
            case BOOLEAN -> Boolean.toString(cell.getBooleanCellValue());
            case NUMERIC ->
                DateUtil.isCellDateFormatted(cell)
                        ? cell.getLocalDateTimeCellValue().toString()
                        : NumberText.of(BigDecimal.valueOf(cell.getNumericCellValue()));
            default -> "";
        };
    }
}
