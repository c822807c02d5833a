package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Puts records, given as names and values in turn, through one set of rules. */
final class RulesFixture {
    static final RecordOrigin ORIGIN = new RecordOrigin("/in/a.md", "a.md", Instant.parse("2020-01-01T00:00:00Z"));

    final IntakeRules rules;

    RulesFixture() {
        this(IntakeOptions.NONE);
    }

    RulesFixture(IntakeOptions options) {
        rules = new IntakeRules(options, html -> html.replace("<b>", ""));
    }

    static SourceRecord record(RecordShape shape, String... pairs) {
        List<RecordField> fields = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            fields.add(new RecordField(pairs[i], pairs[i + 1]));
        }
        return new SourceRecord(7, fields, shape, ORIGIN);
    }

    IntakeItem apply(String... pairs) {
        return rules.apply(record(RecordShape.LISTED, pairs));
    }

    Report report(String... pairs) {
        return (Report) apply(pairs);
    }

    Report document(String... pairs) {
        return (Report) rules.apply(record(RecordShape.DOCUMENT, pairs));
    }

    IntakeProblem problem(String... pairs) {
        return (IntakeProblem) apply(pairs);
    }
}
