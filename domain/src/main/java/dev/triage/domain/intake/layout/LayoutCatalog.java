package dev.triage.domain.intake.layout;

import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.ColumnChoice;
import dev.triage.domain.intake.ColumnUse;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The layouts of one source: those that the ledger has, and those that it is yet to store. For one thread at a time. */
public final class LayoutCatalog {
    private static final int REMEMBERED = 200;

    private final FieldNameMatcher names;
    private final LongFunction<Optional<ColumnUse>> stored;
    private final Map<List<String>, TableLayout> layouts = new HashMap<>();
    private final Map<Long, ColumnUse> chosen = new HashMap<>();
    private final Queue<ColumnChoice> unsaved = new ArrayDeque<>();

    /** The function gives the stored use of a {@link ColumnChoice#column()}. */
    public LayoutCatalog(FieldNameMatcher names, LongFunction<Optional<ColumnUse>> stored) {
        this.names = names;
        this.stored = stored;
    }

    /** The layout for a table's headers, in any order and letter case. Nested fields come and go, so they do not count. */
    public TableLayout layoutOf(SourceRecord firstRow) {
        if (layouts.size() == REMEMBERED) {
            layouts.clear();
        }
        List<String> headers = firstRow.fields().stream()
                .map(field -> FieldNameMatcher.outerName(field.name()))
                .distinct()
                .toList();
        return layouts.computeIfAbsent(headers, same -> new TableLayout(digest(headers), names));
    }

    /** Lets a layout decide the columns that have their first values in these rows. */
    public void learn(TableLayout layout, List<SourceRecord> rows) {
        for (ColumnChoice choice : layout.learn(rows, this::useOf)) {
            if (chosen.putIfAbsent(choice.column(), choice.use()) == null) {
                unsaved.add(choice);
            }
        }
    }

    /** The next choice for the ledger to store, if any. */
    public @Nullable ColumnChoice nextUnsaved() {
        return unsaved.poll();
    }

    private Optional<ColumnUse> useOf(long column) {
        return Optional.ofNullable(chosen.get(column)).or(() -> stored.apply(column));
    }

    /** The user's own names count too, so that giving them overrules a stored guess. */
    private String digest(List<String> headers) {
        String plain = headers.stream().map(RecordField::plainName).sorted().collect(Collectors.joining(","));
        return Long.toString(TextDigest.of(plain + names.choices()));
    }
}
