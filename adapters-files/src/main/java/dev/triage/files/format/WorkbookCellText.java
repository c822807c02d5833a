package dev.triage.files.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** A workbook's cell as the text that was typed into it. */
final class WorkbookCellText {
    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)yy|dd|d/m|m/d|mmm");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private WorkbookCellText() {}

    static String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            String format = cell.getDataFormatString();
            if (cell.getType() == CellType.NUMBER
                    && format != null
                    && DATE_FORMAT.matcher(format).find()
                    && Math.abs(number.doubleValue()) < 1e6) {
                return cell.asDate().toString();
            }
            // Excel stores 17 digits and shows 15, which is what was typed.
            BigDecimal shown = number.round(new MathContext(15)).stripTrailingZeros();
            return Math.abs(shown.scale()) < 30 ? shown.toPlainString() : shown.toString();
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
