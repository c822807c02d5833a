package dev.triage.files.tree;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceComment;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/** Comments that a JSON file lists beside its reports, as Bitbucket's and Trello's do, by the report that each names. */
public final class CommentIndex {
    public static final CommentIndex NONE = new CommentIndex();

    private static final List<String> REFERENCES = List.of(
            "issue",
            "issue.id",
            "issue_id",
            "issueId",
            "issue_number",
            "issue_key",
            "issue_url",
            "bug_id",
            "bugId",
            "ticket_id",
            "ticketId",
            "report_id",
            "data.card.id");
    private static final int COST_OF_A_COMMENT = 100;

    private final Map<String, List<SourceComment>> byReport = new HashMap<>();
    private long size;

    private CommentIndex() {}

    /** Goes through the whole text, since the comments may follow the reports. */
    public static CommentIndex of(BoundedTextReader text) throws UnreadableFileException {
        CommentIndex index = new CommentIndex();
        try (JsonParser parser = JsonRecordFinder.JSON.createParser(ObjectReadContext.empty(), text)) {
            for (JsonToken token; (token = parser.nextToken()) != null; text.nextRecord()) {
                if (token == JsonToken.START_OBJECT
                        && parser.streamReadContext().getNestingDepth() == 3) {
                    String list =
                            parser.streamReadContext().getParent().getParent().currentName();
                    if ("comments".equals(list) || "actions".equals(list)) {
                        index.add(JsonFlattener.flat(new JsonFlattener().read(parser, 1)));
                    } else {
                        parser.skipChildren();
                    }
                }
            }
        } catch (JacksonException e) {
            // The reader of the reports meets the same fault, and names it.
        }
        return index;
    }

    private void add(List<RecordField> fields) throws UnreadableFileException {
        Optional<String> report = TreeComments.first(fields, REFERENCES);
        Optional<SourceComment> comment = TreeComments.of(fields);
        if (report.isPresent() && comment.isPresent()) {
            size += comment.get().text().length() + COST_OF_A_COMMENT;
            if (size > ReadLimits.LISTED_COMMENTS) {
                throw new UnreadableFileException("has too many comments in a list of their own; split the export");
            }
            String id = report.get().substring(report.get().lastIndexOf('/') + 1);
            byReport.computeIfAbsent(id, first -> new ArrayList<>()).add(comment.get());
        }
    }

    /** Null if the file has no such list. */
    @Nullable
    List<SourceComment> on(Map<?, ?> report) {
        return byReport.isEmpty()
                ? null
                : Stream.of("id", "number", "key")
                        .map(name -> byReport.get(report.get(name)))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(List.of());
    }
}
