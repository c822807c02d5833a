package dev.triage.files.office;

import java.math.BigDecimal;
import java.math.MathContext;

/** A workbook's number as it was typed. */
final class NumberText {

    private NumberText() {}

    /** A workbook stores 17 digits and shows 15. */
    static String of(BigDecimal number) {
        BigDecimal shown = number.round(new MathContext(15)).stripTrailingZeros();
        return Math.abs(shown.scale()) < 30 ? shown.toPlainString() : shown.toString();
    }
}
