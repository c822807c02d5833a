package dev.triage.files.format;

import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableRecordException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Finds the records in JSON: objects one after another, in arrays, or in a list that an API wrapped in an object. */
final class JsonRecordFinder {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100 * ReadLimits.NESTING)
                    .build())
            .build();

    private static final Set<String> LISTS = Set.of("issues", "tickets", "bugs", "reports", "defects");
    private static final Set<String> MAYBE_LISTS = Set.of("items", "results", "records", "data", "value", "values");
    private static final List<String> WRAPPED_ONE = List.of("issue", "ticket", "bug");

    private final JsonParser parser;
    private final FieldNameMatcher names;
    private final long linesAbove;
    private boolean mayBeAlone;
    private boolean lookedAhead;

    JsonRecordFinder(JsonParser parser, FieldNameMatcher names, long linesAbove, boolean mayBeAlone) {
        this.parser = parser;
        this.names = names;
        this.linesAbove = linesAbove;
        this.mayBeAlone = mayBeAlone;
    }

    @Nullable
    SourceRecord next() throws UnreadableRecordException {
        while (true) {
            JsonToken token = lookedAhead ? parser.currentToken() : parser.nextToken();
            lookedAhead = false;
            if (token == null) {
                return null;
            }
            SourceRecord record = null;
            if (token == JsonToken.PROPERTY_NAME) { // What follows the list in its wrapper, such as paging.
                parser.nextToken();
                parser.skipChildren();
            } else if (token == JsonToken.START_OBJECT
                    && parser.streamReadContext().getNestingDepth() == 1) {
                record = outermost();
            } else if (token != JsonToken.START_ARRAY && !token.isStructEnd()) {
                long line = line();
                JsonFlattener tree = new JsonFlattener();
                record = new SourceRecord(line, tree.fieldsOf(tree.read(parser, 1), line), RecordShape.LISTED);
            }
            mayBeAlone = false;
            if (record != null) {
                return record;
            }
        }
    }

    /** An outermost object is a record, unless it turns out to wrap a list: then its first record, if any. */
    private @Nullable SourceRecord outermost() throws UnreadableRecordException {
        long line = line();
        JsonFlattener tree = new JsonFlattener();
        Map<String, Object> object = new LinkedHashMap<>();
        boolean emptyList = false;
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            boolean sure = LISTS.contains(name.toLowerCase(Locale.ROOT));
            if (parser.nextToken() != JsonToken.START_ARRAY || !(sure || MAYBE_LISTS.contains(name))) {
                tree.put(object, name, tree.read(parser, 2));
            } else if (parser.nextToken() == JsonToken.END_ARRAY) {
                emptyList = true;
            } else {
                long firstLine = line();
                Object first = tree.read(parser, 3);
                boolean opensList = hasText(object)
                        ? sure && hasText(first) && !object.containsKey("id")
                        : first instanceof Map && (sure || isReport(first));
                if (opensList) {
                    return new SourceRecord(firstLine, tree.fieldsOf(first, firstLine), RecordShape.LISTED);
                }
                tree.put(object, name, tree.readRest(parser, new ArrayList<>(List.of(first)), 2));
            }
        }
        if (emptyList && !hasText(object)) {
            return null;
        }
        return new SourceRecord(
                line, tree.fieldsOf(unwrapped(object), line), isAlone() ? RecordShape.SINGLE : RecordShape.LISTED);
    }

    private Object unwrapped(Map<String, Object> object) {
        for (String name : WRAPPED_ONE) {
            if (object.get(name) instanceof Map<?, ?> inner && !hasText(object)) {
                return inner;
            }
        }
        return object;
    }

    private boolean isReport(Object value) {
        return hasText(value)
                && JsonFlattener.flat(value).stream()
                                .filter(field -> names.isKnown(field.name()))
                                .count()
                        > 1;
    }

    private boolean isAlone() {
        lookedAhead = mayBeAlone;
        return mayBeAlone && parser.nextToken() == null;
    }

    private boolean hasText(Object value) {
        return JsonFlattener.flat(value).stream().anyMatch(field -> names.isText(field.name()));
    }

    long line() {
        return linesAbove + parser.currentTokenLocation().getLineNr();
    }
}
