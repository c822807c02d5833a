package dev.triage.files.fields;

import dev.triage.domain.ReportText;
import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Report;
import dev.triage.files.fields.RawRecord.Field;
import dev.triage.files.fields.RawRecord.Kind;
import dev.triage.files.source.Limits;
import dev.triage.files.source.Notes;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a record into a report. */
public final class ReportMaker {
    private static final int LONGEST_FIRST_LINE = 200;

    /**
     * The file that records come from.
     *
     * @param name the key of a report that has the file to itself and no id; null for standard input
     */
    public record Place(String file, @Nullable String name, Instant modifiedAt) {}

    private final FieldNames chosenNames;
    private final FieldNames usualNames = FieldNames.usual();
    private final @Nullable String source;
    private final Notes notes;
    private final LeftOut leftOut;

    public ReportMaker(FieldNames names, @Nullable String source, Notes notes) {
        this.chosenNames = names;
        this.source = source;
        this.notes = notes;
        this.leftOut = new LeftOut(notes);
    }

    /** The record's report, or null for a pull request. */
    public @Nullable Report make(RawRecord record, Place place) throws BadRecord {
        FieldNames names = record.kind() == Kind.DOCUMENT ? usualNames : chosenNames;
        Fields fields = new Fields(record, names);
        boolean idChosen = !names.chosen(Role.ID).isEmpty();
        Identity identity = Identity.of(fields, idChosen, record.line());
        if (fields.has(Role.PULL_REQUEST) || identity.isPullRequest()) {
            notes.add("pull requests skipped");
            return null;
        }
        if (idChosen && !fields.has(Role.ID)) {
            throw lacking("has no field \"" + names.chosen(Role.ID).get(0) + "\"", record, "--id-field");
        }
        Wording wording = Wording.of(fields, names, record.kind());
        ReportText text = text(record, fields, wording);
        if (record.kind() != Kind.DOCUMENT) {
            leftOut.note(fields.unknown());
        }
        String fileName = record.kind() == Kind.LISTED ? null : place.name();
        String key = identity.key();
        if (key.isEmpty()) {
            key = fileName != null ? fileName : hash(text, wording.facts());
        }
        Map<String, String> labels = Labels.of(fields);
        labels.replaceAll((name, value) -> mask(value));
        String url = identity.url();
        return new Report(
                key,
                text,
                url == null ? null : mask(url),
                source,
                new Report.Origin(place.file(), fileName != null),
                fields.has(Role.UPDATED)
                        ? Times.parse(fields.first(Role.UPDATED)).orElse(place.modifiedAt())
                        : place.modifiedAt(),
                labels);
    }

    /** Of all that is sent but the comments, so that a new comment makes no new report. */
    private static String hash(ReportText text, String facts) {
        String more = facts.isEmpty() ? "" : "\0" + Credentials.mask(facts, new Notes());
        return HexFormat.of().toHexDigits(TextDigest.of(text.title() + "\n" + text.body() + more));
    }

    private ReportText text(RawRecord record, Fields fields, Wording wording) throws BadRecord {
        String title = fields.first(Role.TITLE);
        if (title.isEmpty() && wording.body().isEmpty()) {
            throw fields.has(Role.TITLE) || fields.has(Role.BODY)
                    ? new BadRecord(record.line(), "has neither a title nor a body")
                    : lacking("has neither a title nor a body", record, "--title-field and --body-field");
        }
        if (title.length() + wording.body().length() + wording.details().length() > ReportText.MAX_LENGTH) {
            throw new BadRecord(record.line(), Limits.TOO_LARGE);
        }
        if (wording.body().isEmpty() && !fields.has(Role.BODY) && !Wording.opensWithComment(fields)) {
            notes.add("reports with no field for a body (see --body-field)");
        }
        if (title.indexOf('\ufffd') >= 0 || wording.body().indexOf('\ufffd') >= 0) {
            notes.add("reports with damaged characters");
        }
        String body = mask(wording.body());
        boolean untitled = title.isEmpty() && record.kind() == Kind.DOCUMENT;
        return new ReportText(untitled ? firstLine(body) : mask(title), body, mask(wording.details()));
    }

    /** A text's opening line serves as its title, unless it is a whole paragraph. The body keeps it. */
    private static String firstLine(String body) {
        int end = body.indexOf('\n');
        String line = end < 0 ? body : body.substring(0, end);
        if (line.length() > LONGEST_FIRST_LINE) {
            return "";
        }
        return Tidy.text(line.startsWith("#") ? line.replaceFirst("^#++ ", "") : line);
    }

    private String mask(String text) {
        return Credentials.mask(text, notes);
    }

    private static BadRecord lacking(String what, RawRecord record, String options) {
        String names =
                FieldNames.listed(record.fields().stream().map(Field::name).toList());
        return new BadRecord(
                record.line(), what + ". Its fields are: " + (names.isEmpty() ? "none" : names) + ". See " + options);
    }
}
