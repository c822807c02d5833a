package dev.triage.files.tree;

import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.FieldRole;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the reports in an object that is held whole: the object itself, or those that are nested in it. */
record RecordSearch(FieldNameMatcher names) {
    private static final int DEEPEST = 8;

    /** The flag says that the object is no item of a list, and so more likely to wrap one. */
    List<Map<?, ?>> reportsIn(Map<?, ?> object, boolean outermost) {
        if (object.get("node") instanceof Map<?, ?> node) {
            return List.of(node);
        }
        boolean titled = hasOwn(object, FieldRole.TITLE::equals);
        if (titled && (!outermost || hasOwn(object, FieldRole.ID::equals))) {
            return List.of(object);
        }
        boolean hasText =
                titled || hasOwn(object, FieldRole::isText) || (names.isChosen(FieldRole.BODY) && hasText(object));
        List<Map<?, ?>> nested = new ArrayList<>();
        if (outermost || !hasText) {
            object.forEach((name, value) -> collect(name.toString(), value, !hasText, 1, nested));
        }
        if (nested.size() == 1 && !hasText && object.containsValue(nested.get(0))) {
            return List.of(withOuterFields(nested.get(0), object));
        }
        if (nested.isEmpty() && outermost && !hasText && !hasOwn(object, FieldRole.ID::equals) && !hasText(object)) {
            longestList(object, 1, nested);
        }
        return nested.isEmpty() ? List.of(object) : nested;
    }

    /** The reports in what stands beside a list that was read already. */
    List<Map<?, ?>> reportsUnder(String name, Object value) {
        List<Map<?, ?>> found = new ArrayList<>();
        collect(name, value, false, 1, found);
        return found;
    }

    boolean hasText(Object value) {
        return JsonFlattener.flat(value).stream().anyMatch(field -> names.isText(field.name()));
    }

    /** Whether an item of a list with no telling name has text and another known field. */
    boolean isReport(Object item) {
        return hasText(item)
                && JsonFlattener.flat(item).stream()
                                .filter(field -> names.isKnown(field.name()))
                                .count()
                        > 1;
    }

    private void collect(String name, Object value, boolean orSingle, int depth, List<Map<?, ?>> found) {
        boolean named = ListNames.holdsReports(name);
        if (depth > DEEPEST
                || ListNames.holdsOtherThings(name)
                || (!named && names.isKnown(name) && value instanceof List<?> && !orSingle)) {
            return;
        }
        List<Map<?, ?>> items = objectsIn(value);
        for (Map<?, ?> item : items) {
            boolean single = value instanceof Map && !named;
            boolean report = named
                    ? value instanceof List || hasOwn(item, FieldRole::isText)
                    : hasOwn(item, FieldRole.TITLE::equals) && (single || isReport(item));
            boolean group = item.keySet().stream()
                    .anyMatch(key -> ListNames.holdsReports(key.toString())
                            && item.get(key) instanceof List<?> list
                            && !objectsIn(list).isEmpty());
            if (report && !group && (orSingle || !single)) {
                found.add(
                        single && name.matches(".*\\d") && !hasOwn(item, FieldRole.ID::equals)
                                ? withOuterFields(item, Map.of("id", name))
                                : item);
            } else {
                int before = found.size();
                item.forEach((key, child) -> collect(
                        ListNames.isConnection(key.toString()) ? name : key.toString(),
                        child,
                        orSingle,
                        depth + 1,
                        found));
                if (found.size() == before + 1 && item.containsValue(found.get(before))) {
                    found.set(before, withOuterFields(found.get(before), item));
                }
            }
        }
    }

    /** Where no name is known, the reports are taken to be the longest list of objects. */
    private static void longestList(Map<?, ?> object, int depth, List<Map<?, ?>> longest) {
        object.forEach((name, value) -> {
            if (depth > DEEPEST || ListNames.holdsOtherThings(name.toString())) {
                return;
            }
            if (value instanceof Map<?, ?> inner) {
                longestList(inner, depth + 1, longest);
            } else if (objectsIn(value).size() > longest.size()) {
                longest.clear();
                longest.addAll(objectsIn(value));
            }
        });
    }

    /** JSON:API and Elasticsearch keep the id outside the object with the text. */
    private static Map<?, ?> withOuterFields(Map<?, ?> inner, Map<?, ?> outer) {
        Map<Object, Object> merged = new LinkedHashMap<>(inner);
        outer.forEach((name, value) -> {
            if (value instanceof String) {
                merged.putIfAbsent(name, value);
            }
        });
        return merged;
    }

    static List<Map<?, ?>> objectsIn(Object value) {
        List<Map<?, ?>> objects = new ArrayList<>();
        for (Object item : value instanceof List<?> items ? items : List.of(value)) {
            if (item instanceof Map<?, ?> object) {
                objects.add(object.get("node") instanceof Map<?, ?> node ? node : object);
            }
        }
        return objects;
    }

    private boolean hasOwn(Map<?, ?> object, Predicate<FieldRole> role) {
        for (Map.Entry<?, ?> field : object.entrySet()) {
            if (field.getValue() instanceof String
                    && names.roleOf(field.getKey().toString()).filter(role).isPresent()) {
                return true;
            }
        }
        return object.get("fields") instanceof Map<?, ?> fields && hasOwn(fields, role);
    }
}
