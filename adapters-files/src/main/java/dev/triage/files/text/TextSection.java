package dev.triage.files.text;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldRole;
import dev.triage.files.text.MarkdownOutline.OutlineLine;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A part of a text that may be a report.
 *
 * @param inside the marked lines below its heading
 * @param lines all the lines below its heading
 */
record TextSection(OutlineLine heading, List<OutlineLine> inside, List<String> lines) {
    private static final Pattern LIST_NUMBER = Pattern.compile("^\\d{1,3}(?:\\.\\d{1,3})?[.)]? ++");
    private static final Set<FieldRole> TELLING = Set.of(
            FieldRole.BODY,
            FieldRole.STEPS,
            FieldRole.EXPECTED,
            FieldRole.ACTUAL,
            FieldRole.SEVERITY,
            FieldRole.PRIORITY);

    /** How many of a report's usual parts it names, such as steps or a severity. */
    long parts() {
        return inside.stream()
                .map(OutlineLine::label)
                .filter(label -> label != null && TELLING.contains(label))
                .distinct()
                .count();
    }

    /** Its labels and headings, known or not. */
    Set<String> names() {
        return inside.stream()
                .map(OutlineLine::name)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    boolean isInAList() {
        return LIST_NUMBER.matcher(heading.text()).find();
    }

    SourceRecord record() {
        boolean opensWithId = heading.label() == FieldRole.ID;
        String title = opensWithId ? "" : LIST_NUMBER.matcher(heading.text()).replaceFirst("");
        String id = opensWithId ? heading.text() : heading.id();
        String body = lines.stream()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .strip()
                .replaceFirst("\\A[-=]{3,}+|\n[-=*_]{3,}+\\z", "");
        return new SourceRecord(
                heading.index() + 1L,
                List.of(
                        new RecordField("id", id.isEmpty() ? valueOf(FieldRole.ID) : id),
                        new RecordField("title", title.isEmpty() ? valueOf(FieldRole.TITLE) : title),
                        new RecordField("body", body)),
                RecordShape.LISTED_DOCUMENT);
    }

    /** The value on a line such as {@code Title: ...}. */
    private String valueOf(FieldRole role) {
        return inside.stream()
                .filter(line -> line.label() == role && line.level() >= MarkdownOutline.BOLD)
                .map(OutlineLine::text)
                .filter(text -> role != FieldRole.ID || text.matches("\\S{0,30}\\d"))
                .findFirst()
                .orElse("");
    }
}
