package dev.triage.domain.intake.rules;

import dev.triage.domain.Remedy;
import dev.triage.domain.ReportText;
import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportTime;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.intake.UnmaskedText;
import dev.triage.domain.masking.CredentialMasker;
import dev.triage.domain.masking.ReportSecrets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a record into a report, with its credentials masked. */
final class ReportFactory {
    private static final int LONGEST_FIRST_LINE = 200;

    private final FieldNameMatcher chosenNames;
    private final FieldNameMatcher usualNames = new FieldNameMatcher(IntakeOptions.NONE);
    private final TrackerFactsReader facts = new TrackerFactsReader();
    private final @Nullable String source;
    private final UnaryOperator<String> htmlToText;
    private final IntakeNotes notes;
    private final CredentialMasker masker;
    private final UnsentTextDetector unsentText;

    ReportFactory(IntakeOptions options, UnaryOperator<String> htmlToText, IntakeNotes notes) {
        this.chosenNames = new FieldNameMatcher(options);
        this.source = options.source();
        this.htmlToText = htmlToText;
        this.notes = notes;
        this.masker = new CredentialMasker(options.mask());
        this.unsentText = new UnsentTextDetector(notes);
    }

    /** The record's report, or null for a pull request. */
    @Nullable
    Report create(SourceRecord record) throws RecordRefusedException {
        RecordOrigin origin = record.origin();
        FieldNameMatcher names = record.shape().isDocument() ? usualNames : chosenNames;
        FieldsByRole fields = new FieldsByRole(CommentFilter.apply(record), names, htmlToText);
        boolean idChosen = !names.chosen(FieldRole.ID).isEmpty();
        ReportIdentity identity = ReportIdentity.of(fields, idChosen);
        if (identity.isPullRequest(fields)) {
            notes.add("pull requests skipped");
            return null;
        }
        if (idChosen && !fields.has(FieldRole.ID)) {
            throw lacking("has no field \"" + names.chosen(FieldRole.ID).get(0) + "\"", record, Remedy.NAME_ID_FIELD);
        }
        ReportTextBuilder parts = ReportTextBuilder.of(fields, names, record.shape());
        check(record, fields, parts);
        Map<String, String> labels = HumanLabels.of(fields);
        String url = identity.url();
        List<String> all = new ArrayList<>(labels.values());
        Collections.addAll(
                all, fields.first(FieldRole.TITLE), parts.body(), parts.details(), Objects.toString(url, ""));
        ReportSecrets secrets = masker.find(all);
        ReportText text = text(record, fields.first(FieldRole.TITLE), parts, secrets);
        if (!record.shape().isDocument()) {
            unsentText.note(fields.unknown());
        }
        String defaultKey = record.shape().isListed() ? null : origin.defaultKey();
        String key = identity.key();
        if (key.isEmpty()) {
            key = defaultKey != null ? defaultKey : hash(text, secrets.mask(parts.facts()));
        }
        labels.replaceAll((name, value) -> secrets.mask(value));
        Instant updated = fields.has(FieldRole.UPDATED)
                ? TimestampParser.parse(fields.first(FieldRole.UPDATED)).orElse(null)
                : null;
        String title = fields.first(FieldRole.TITLE);
        UnmaskedText unmasked = TextParts.of(
                title.isEmpty() && !text.title().isEmpty() ? firstLine(parts.body()) : title, parts, fields, names);
        return new Report(
                key,
                text,
                url == null ? null : secrets.mask(url),
                source,
                new Report.Origin(origin.location(), defaultKey != null),
                new ReportTime(updated, origin.modifiedAt(), !record.facts().equals(TrackerFacts.NONE)),
                labels,
                facts.read(record, ReportIdentity.secondIdOf(fields)),
                unmasked,
                TextFingerprint.of(text, unmasked),
                Set.of(),
                !secrets.isEmpty());
    }

    /** The key of a report that has no id. It leaves the comments out, so that a new comment makes no new report. */
    private static String hash(ReportText text, String facts) {
        String more = facts.isEmpty() ? "" : "\0" + facts;
        return HexFormat.of().toHexDigits(TextDigest.of(text.title() + "\n" + text.body() + more));
    }

    private void check(SourceRecord record, FieldsByRole fields, ReportTextBuilder parts)
            throws RecordRefusedException {
        String title = fields.first(FieldRole.TITLE);
        if (title.isEmpty() && parts.body().isEmpty()) {
            throw fields.has(FieldRole.TITLE) || fields.has(FieldRole.BODY)
                    ? new RecordRefusedException("has neither a title nor a body")
                    : lacking("has neither a title nor a body", record, Remedy.NAME_TEXT_FIELDS);
        }
        if (title.length() + parts.body().length() + parts.details().length() > ReportText.MAX_LENGTH) {
            throw new RecordRefusedException(SourceRecord.TOO_LARGE);
        }
        if (parts.body().isEmpty() && !fields.has(FieldRole.BODY) && !ReportTextBuilder.opensWithComment(fields)) {
            notes.add("reports with no field for a body", Remedy.NAME_BODY_FIELDS);
        }
        if (title.indexOf('\ufffd') >= 0 || parts.body().indexOf('\ufffd') >= 0) {
            notes.add("reports with damaged characters");
        }
    }

    private static ReportText text(SourceRecord record, String title, ReportTextBuilder parts, ReportSecrets secrets) {
        String body = secrets.mask(parts.body());
        boolean untitled = title.isEmpty() && record.shape().isDocument();
        return new ReportText(untitled ? firstLine(body) : secrets.mask(title), body, secrets.mask(parts.details()));
    }

    /** A text's opening line serves as its title, unless it is a whole paragraph. The body keeps it. */
    private static String firstLine(String body) {
        int end = body.indexOf('\n');
        String line = end < 0 ? body : body.substring(0, end);
        if (line.length() > LONGEST_FIRST_LINE) {
            return "";
        }
        return TextNormalizer.normalize(line.startsWith("#") ? line.replaceFirst("^#++ ", "") : line);
    }

    private static RecordRefusedException lacking(String what, SourceRecord record, Remedy remedy) {
        String names = FieldNameMatcher.listed(
                record.fields().stream().map(RecordField::name).toList());
        return new RecordRefusedException(
                what + ". Its fields are: " + (names.isEmpty() ? "none" : names) + ".", remedy);
    }
}
