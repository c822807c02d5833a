package dev.triage.cli.render;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of a listing of {@code T}. */
public record Column<T>(String name, Value<T> value) {

    public interface Value<T> {
        @Nullable
        Object of(T item);
    }

    public static <T> List<String> names(List<Column<T>> columns) {
        return columns.stream().map(Column::name).toList();
    }

    public static <T> List<@Nullable Object> values(List<Column<T>> columns, T item) {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        columns.forEach(column -> values.add(column.value.of(item)));
        return values;
    }

    public static <T> Members members(List<Column<T>> columns, T item) {
        Members members = new Members();
        columns.forEach(column -> members.with(column.name, column.value.of(item)));
        return members;
    }
}
