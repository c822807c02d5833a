package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import dev.triage.domain.similar.Duplicates;
import dev.triage.ports.audit.ReportGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** The page's table: as many reports as fit in a page that can still be mailed, and a count of the rest. */
record ReportTable(List<GroupRows> parts) {
    private static final int MAX_BYTES = 1_800_000;

    record GroupRows(ReportGroup group, List<ReportTableRow> rows, long total) {
        String groupTitle() {
            return PageText.title(group);
        }

        long omitted() {
            return total - rows.size();
        }

        String listed() {
            return Phrases.number(rows.size()) + (omitted() == 0 ? "" : " of " + Phrases.number(total));
        }
    }

    static ReportTable of(
            Map<ReportGroup, Long> totals,
            Duplicates duplicates,
            Iterator<ReportTableRow> candidates,
            ToIntFunction<ReportTableRow> bytes) {
        List<ReportTableRow> rows = new ArrayList<>();
        long room = MAX_BYTES;
        while (room > 0 && candidates.hasNext()) {
            ReportTableRow row = candidates.next();
            rows.add(row);
            room -= bytes.applyAsInt(row);
        }
        rows.sort(Comparator.comparingInt(ReportTableRow::urgency)
                .thenComparingLong(ReportTableRow::run)
                .reversed());
        return new ReportTable(new TreeMap<>(totals)
                .entrySet().stream()
                        .map(it -> new GroupRows(it.getKey(), rowsOf(it.getKey(), rows, duplicates), it.getValue()))
                        .toList());
    }

    /** A duplicate stays in its own group: one that needs a person must not sink with a closed original. */
    private static List<ReportTableRow> rowsOf(ReportGroup group, List<ReportTableRow> all, Duplicates duplicates) {
        List<ReportTableRow> rows = new ArrayList<>();
        duplicates.underOriginals(
                () -> all.stream().filter(row -> row.group() == group), ReportTableRow::id, rows::add);
        return rows;
    }

    boolean any() {
        return !parts.isEmpty();
    }

    long omitted() {
        return parts.stream().mapToLong(GroupRows::omitted).sum();
    }

    String leftOut() {
        return omitted() == 0 ? "" : Phrases.count(omitted(), "report");
    }
}
