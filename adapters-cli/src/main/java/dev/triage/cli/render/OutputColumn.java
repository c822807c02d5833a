package dev.triage.cli.render;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column's name, and how to get its value from a row's {@code T}. */
public record OutputColumn<T>(String name, ValueGetter<T> value) {

    public interface ValueGetter<T> {
        @Nullable
        Object of(T item);
    }

    public static <T> List<String> names(List<OutputColumn<T>> columns) {
        return columns.stream().map(OutputColumn::name).toList();
    }

    public static <T> List<@Nullable Object> values(List<OutputColumn<T>> columns, T item) {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        columns.forEach(column -> values.add(column.value.of(item)));
        return values;
    }

    public static <T> NamedValues namedValues(List<OutputColumn<T>> columns, T item) {
        NamedValues values = new NamedValues();
        columns.forEach(column -> values.with(column.name, column.value.of(item)));
        return values;
    }
}
