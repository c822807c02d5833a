package dev.triage.files.tree;

import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableRecordException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Finds the records in a stream of JSON: objects one after another, in arrays, or in lists that are nested in an object.
 * A list with a telling name is streamed. Any other object is read whole, and left to {@link RecordSearch}.
 */
final class JsonRecordFinder {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100 * ReadLimits.NESTING)
                    .build())
            .build();

    private static final int DEEPEST_LIST = 6;

    private final JsonParser parser;
    private final RecordSearch search;
    private final CommentIndex comments;
    private final long linesAbove;
    private final Queue<SourceRecord> found = new ArrayDeque<>();
    private boolean mayBeAlone;
    private boolean lookedAhead;
    private boolean emptyList;

    JsonRecordFinder(
            JsonParser parser, FieldNameMatcher names, CommentIndex comments, long linesAbove, boolean mayBeAlone) {
        this.parser = parser;
        this.search = new RecordSearch(names);
        this.comments = comments;
        this.linesAbove = linesAbove;
        this.mayBeAlone = mayBeAlone;
    }

    @Nullable
    SourceRecord next() throws UnreadableRecordException {
        while (found.isEmpty()) {
            JsonToken token = lookedAhead ? parser.currentToken() : parser.nextToken();
            lookedAhead = false;
            long line = line();
            JsonFlattener tree = new JsonFlattener();
            if (token == null) {
                return null;
            } else if (token == JsonToken.PROPERTY_NAME) {
                afterAList(parser.currentName(), tree, line);
            } else if (token == JsonToken.START_OBJECT
                    && parser.streamReadContext().getNestingDepth() == 1) {
                outermost(tree, line);
            } else if (token != JsonToken.START_ARRAY && !token.isStructEnd()) {
                add(search.reportsIn(tree.checked(tree.read(parser, 1), line), false), line);
            }
            mayBeAlone = false;
        }
        return found.poll();
    }

    /** What follows a list in its wrapper is paging as a rule, but may be more reports. */
    private void afterAList(String name, JsonFlattener tree, long line) throws UnreadableRecordException {
        JsonToken token = parser.nextToken();
        if (ListNames.holdsOtherThings(name)) {
            parser.skipChildren();
        } else if (token != JsonToken.START_ARRAY || !ListNames.holdsReports(name)) {
            Object value = tree.read(parser, 2);
            tree.checked(Map.of(), line);
            add(search.reportsUnder(name, value), line);
        }
    }

    private void outermost(JsonFlattener tree, long line) throws UnreadableRecordException {
        Map<String, Object> object = new LinkedHashMap<>();
        emptyList = false;
        if (readUpToAList(object, object, "", tree, 1)) {
            return;
        }
        List<Map<?, ?>> reports = search.reportsIn(tree.checked(object, line), true);
        if (reports.size() == 1 && emptyList && !search.hasText(reports.get(0))) {
            return;
        }
        lookedAhead = mayBeAlone && reports.size() == 1;
        if (lookedAhead && parser.nextToken() == null) {
            found.add(TreeComments.record(reports.get(0), line, RecordShape.SINGLE, null));
        } else {
            add(reports, line);
        }
    }

    /** Fills an object, unless a list of reports opens in it. The parser is then left behind that list's first item. */
    private boolean readUpToAList(
            Map<String, Object> root, Map<String, Object> object, String parent, JsonFlattener tree, int depth)
            throws UnreadableRecordException {
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            JsonToken token = parser.nextToken();
            String list = ListNames.isConnection(name) && !parent.isEmpty() ? parent : name;
            if (token == JsonToken.START_OBJECT && depth < DEEPEST_LIST && !ListNames.holdsOtherThings(name)) {
                Map<String, Object> inner = new LinkedHashMap<>();
                tree.put(object, name, inner);
                if (readUpToAList(root, inner, name, tree, depth + 1)) {
                    return true;
                }
            } else if (token != JsonToken.START_ARRAY
                    || !(ListNames.holdsReports(list) || ListNames.mayHoldReports(name))) {
                tree.put(object, name, tree.read(parser, depth + 1));
            } else if (parser.nextToken() == JsonToken.END_ARRAY) {
                emptyList |= ListNames.holdsReports(list) || depth == 1 || parent.equals("result");
            } else {
                long line = line();
                JsonFlattener item = new JsonFlattener();
                Object first = item.read(parser, depth + 2);
                if (first instanceof Map && opensTheList(root, object, list, first)) {
                    add(search.reportsIn(item.checked(first, line), false), line);
                    search.reportsUnder("", root).forEach(report -> add(List.of(report), line));
                    return true;
                }
                tree.put(object, name, tree.readRest(parser, new ArrayList<>(List.of(first)), depth + 1));
            }
        }
        return false;
    }

    private boolean opensTheList(Map<String, Object> root, Map<String, Object> object, String name, Object first) {
        boolean inAReport = search.hasText(root) || search.hasText(object);
        return ListNames.holdsReports(name)
                ? !inAReport || search.hasText(first)
                : !inAReport && search.isReport(first);
    }

    private void add(List<Map<?, ?>> reports, long line) {
        reports.forEach(
                report -> found.add(TreeComments.record(report, line, RecordShape.LISTED, comments.on(report))));
    }

    private long line() {
        return linesAbove + parser.currentTokenLocation().getLineNr();
    }
}
