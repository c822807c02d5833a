package dev.triage.domain.intake.layout;

import dev.triage.domain.intake.ColumnUse;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rules that tell a column's use from its values. Columns come in the table's order, and the first wins a tie. */
final class LayoutGuesser {
    private static final int WORDS_IN_A_TITLE = 3;
    private static final int WORDS_IN_A_SENTENCE = 4;
    private static final int WORDS_IN_A_LABEL = 6;
    private static final int WORDS_IN_AN_ADDRESS = 12;

    private static final Pattern NESTED_BODY = Pattern.compile(
            "(?i)(?!fields\\.)\\w++\\.(?:value|message|text|description|body|content|comment)(?:\\.\\w++)?");

    private LayoutGuesser() {}

    /** A column that is unique and id-like. A count may be that by chance, so it must open the table or be named so. */
    static Optional<ColumnProfile> key(List<ColumnProfile> columns, String firstColumn, int rows) {
        return columns.stream()
                .filter(column -> FieldNameMatcher.isTheReportsOwn(column.name()) && column.isUnique())
                .filter(column -> column.holds(ValueKind.ID) && !column.holds(ValueKind.DATE))
                .filter(column -> switch (column.hint()) {
                    case ID ->
                        column.name().equals(firstColumn) || column.values().size() * 2 > rows;
                    case NONE, NAME ->
                        column.name().equals(firstColumn)
                                || (rows > 2 && column.values().size() == rows && !column.holds(ValueKind.NUMBER));
                    default -> false;
                })
                .min(Comparator.comparing(column -> column.hint() != HeaderHint.ID));
    }

    /**
     * A short line of text that is mostly distinct.
     *
     * @param wordsInBody the mean for the column that is named as the body, which a title is shorter than
     */
    static Optional<ColumnProfile> title(List<ColumnProfile> columns, int rows, double wordsInBody) {
        return columns.stream()
                .filter(column -> FieldNameMatcher.isTheReportsOwn(column.name()) && !isBookkeeping(column))
                .filter(column -> column.values().size() * 2 > rows && column.holdsLines() && column.isMostlyDistinct())
                .filter(column -> switch (column.hint()) {
                    case TITLE -> !column.holds(ValueKind.ID);
                    case NAME -> column.words() >= WORDS_IN_A_TITLE;
                    case NONE -> column.words() >= WORDS_IN_A_TITLE && column.words() < wordsInBody;
                    default -> false;
                })
                .min(Comparator.comparing(column -> column.hint() != HeaderHint.TITLE));
    }

    /** The use of a column that is neither the key nor the title. */
    static ColumnUse use(ColumnProfile column) {
        if (isBookkeeping(column)) {
            return ColumnUse.LEFT_OUT;
        }
        if (column.hint() == HeaderHint.SETUP) {
            return ColumnUse.DETAIL;
        }
        if (column.hint() == HeaderHint.NARRATIVE || column.words() >= WORDS_IN_A_SENTENCE) {
            return ColumnUse.TEXT;
        }
        boolean varied = column.values().size() > 1 && column.isMostlyDistinct();
        return varied && (column.hint() == HeaderHint.OUTCOME || column.words() >= 2)
                ? ColumnUse.DETAIL
                : ColumnUse.LEFT_OUT;
    }

    /** For records with no text of their own, the longest in an object of theirs, such as {@code metadata.value}. */
    static Optional<ColumnProfile> nestedBody(List<ColumnProfile> columns) {
        return columns.stream()
                .filter(column -> NESTED_BODY.matcher(column.name()).matches() && use(column) == ColumnUse.TEXT)
                .filter(column -> FieldNameMatcher.isTheReportsOwn(FieldNameMatcher.outerName(column.name())))
                .filter(ColumnProfile::isMostlyDistinct)
                .max(Comparator.comparing(ColumnProfile::words));
    }

    /** People, addresses, dates, links or labels. */
    private static boolean isBookkeeping(ColumnProfile column) {
        return column.holds(ValueKind.LINK, ValueKind.MAIL_ADDRESS, ValueKind.STRUCTURE)
                || switch (column.hint()) {
                    case SETUP -> false; // A version can look like a date, and a browser like a person.
                    case NARRATIVE, TITLE -> column.holds(ValueKind.DATE);
                    case PEOPLE -> column.words() < WORDS_IN_AN_ADDRESS;
                    case LABEL -> column.words() < WORDS_IN_A_LABEL || column.holds(ValueKind.DATE);
                    default -> column.holds(ValueKind.DATE, ValueKind.PERSON);
                };
    }
}
