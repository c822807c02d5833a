package dev.triage.domain.intake.layout;

import dev.triage.domain.intake.ColumnUse;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.FieldRole;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in one line which columns became the key, the title and the text, and which were left out. */
record LayoutDescription(Map<String, FieldRole> named, Map<String, ColumnUse> uses) {
    private static final int MOST_LISTED = 8;

    /** Empty if the names decided all that is read. */
    static String of(Map<String, FieldRole> named, Map<String, ColumnUse> uses) {
        return uses.values().stream().allMatch(ColumnUse.LEFT_OUT::equals)
                ? ""
                : new LayoutDescription(named, uses).line();
    }

    private String line() {
        return "reports read by a guess (key: " + columns(FieldRole.ID::equals, ColumnUse.KEY::equals)
                + "; title: " + columns(FieldRole.TITLE::equals, ColumnUse.TITLE::equals)
                + "; text: "
                + columns(
                        role -> role.isSent() && role != FieldRole.TITLE,
                        use -> use == ColumnUse.TEXT || use == ColumnUse.DETAIL)
                + "; left out: " + columns(role -> !role.isSent() && role != FieldRole.ID, ColumnUse.LEFT_OUT::equals)
                + ")";
    }

    private String columns(Predicate<FieldRole> role, Predicate<ColumnUse> use) {
        List<String> columns =
                Stream.concat(namesIn(uses, use), namesIn(named, role)).toList();
        String listed = columns.stream()
                .limit(MOST_LISTED)
                .map(name -> '"' + FieldNameMatcher.listed(List.of(name)) + '"')
                .collect(Collectors.joining(", "));
        int more = columns.size() - MOST_LISTED;
        return columns.isEmpty() ? "none" : more > 0 ? listed + " and " + more + " more" : listed;
    }

    private static <T> Stream<String> namesIn(Map<String, T> columns, Predicate<T> test) {
        return columns.entrySet().stream()
                .filter(column -> test.test(column.getValue()))
                .map(Map.Entry::getKey);
    }
}
