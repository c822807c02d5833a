package dev.triage.files.tree;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.tracker.JiraDocumentText;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableRecordException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads one record of JSON or YAML as maps, lists and strings, within the limits, and flattens it into fields. */
public final class JsonFlattener {
    private static final int LONGEST_PATH = 200;

    private int values;
    private @Nullable String excess;

    /** The value that starts at the parser's token. Past a limit it is skipped, so that the next record can be read. */
    public Object read(JsonParser parser, int depth) {
        if (++values > ReadLimits.RECORD_VALUES || depth > ReadLimits.NESTING) {
            excess = depth > ReadLimits.NESTING
                    ? ReadLimits.TOO_DEEP
                    : "has more than " + ReadLimits.RECORD_VALUES + " values";
            parser.skipChildren();
            return "";
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                put(object, name, read(parser, depth + 1));
            }
            return object;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            return readRest(parser, new ArrayList<>(), depth);
        }
        return parser.currentToken() == JsonToken.VALUE_NULL ? "" : Objects.requireNonNullElse(parser.getString(), "");
    }

    /** Adds the remaining items of the array that the parser is in. */
    List<Object> readRest(JsonParser parser, List<Object> items, int depth) {
        while (parser.nextToken() != JsonToken.END_ARRAY && parser.hasCurrentToken()) {
            Object item = read(parser, depth + 1);
            if (excess == null) {
                items.add(item);
            }
        }
        return items;
    }

    void put(Map<String, Object> object, String name, Object value) {
        if (excess == null) {
            object.put(name, value);
        }
    }

    /** A value that this tree read, if it is an object within the limits. */
    public Map<?, ?> checked(Object value, long line) throws UnreadableRecordException {
        if (excess != null) {
            throw new UnreadableRecordException(line, excess);
        }
        if (!(value instanceof Map<?, ?> object)) {
            throw new UnreadableRecordException(line, "is not an object with a title or a body");
        }
        return object;
    }

    public static List<RecordField> flat(Object value) {
        List<RecordField> fields = new ArrayList<>();
        flatten("", value, fields);
        return fields;
    }

    private static String below(String path, String name, Object child) {
        if (ListNames.isConnection(name) && !(child instanceof String) && (!path.isEmpty() || name.equals("node"))) {
            return path;
        }
        return path.isEmpty() ? name : path + "." + name;
    }

    private static void flatten(String path, Object value, List<RecordField> fields) {
        if (path.length() > LONGEST_PATH) {
            return;
        }
        if (value instanceof Map<?, ?> object) {
            if (JiraDocumentText.isDocument(object)) {
                fields.add(new RecordField(path, JiraDocumentText.text(object)));
            } else if (object.isEmpty() && !path.isEmpty()) {
                fields.add(new RecordField(path + ".{}", ""));
            } else {
                object.forEach((name, child) -> flatten(below(path, name.toString(), child), child, fields));
            }
        } else if (value instanceof List<?> items) {
            // An empty list of comments is an empty column, so that the first comment is a change.
            (items.isEmpty() ? List.of("") : items).forEach(item -> flatten(path, item, fields));
        } else {
            fields.add(new RecordField(path, value.toString()));
        }
    }
}
