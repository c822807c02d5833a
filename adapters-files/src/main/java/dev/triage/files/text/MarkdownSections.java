package dev.triage.files.text;

import static dev.triage.files.text.MarkdownOutline.BOLD;
import static dev.triage.files.text.MarkdownOutline.PLAIN;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldRole;
import dev.triage.files.text.MarkdownOutline.OutlineLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds several reports in one text. They have headings of one level that are numbered as bugs, or are followed by the
 * same labels, or stand under a heading such as "Known bugs".
 */
record MarkdownSections(MarkdownOutline outline) {
    private static final Pattern PART_OF_ONE = Pattern.compile(
            "(?i)(?:\\d++[.)] ?)?(?:step|scenario|case|test|attempt|example|option|variant|method|fix|solution|approach|phase|workaround|comment)\\b.{0,300}");
    private static final Pattern NO_REPORT = Pattern.compile(
            "(?i)(?:\\d++[.)] ?)?(?:\\w++ )?(?:contents|overview|introduction|conclusions?|summary|template|legend|recommendations|references|next steps)\\W*+");
    private static final Pattern LIST_OF_BUGS =
            Pattern.compile("(?i)(?:\\S++ ){0,3}(?:bugs|issues|defects|bug (?:reports|list|log))\\b.{0,40}");
    private static final int SHARED_LABELS = 3;

    /** Empty if the text is one report. */
    List<SourceRecord> reports() {
        List<TextSection> best = List.of();
        for (int level = 1; level <= PLAIN; level++) {
            List<TextSection> numbered = numberedAt(level);
            if (numbered.size() >= Math.max(2, best.size()) && !isPartOfOne(numbered)) {
                return numbered.stream().map(TextSection::record).toList();
            }
            List<TextSection> found = titledAt(level);
            // Reports may be grouped under headings of their own, such as "Critical".
            boolean groups =
                    best.stream().noneMatch(section -> section.heading().text().contains(" "));
            if (found.size() > 1 && found.size() >= best.size() + (groups ? 0 : 1) && !isPartOfOne(found)) {
                best = found;
            }
        }
        return best.stream().map(TextSection::record).toList();
    }

    /** People put one such line in bold and forget the next, so bold and plain ones count together. */
    private List<TextSection> numberedAt(int level) {
        List<TextSection> sections = sections(
                level,
                line -> !line.id().isEmpty() && (line.level() == level || (level == BOLD && line.level() == PLAIN)));
        if (level >= BOLD) {
            sections.removeIf(section -> section.lines().stream().allMatch(String::isBlank));
        }
        boolean marked = sections.stream().allMatch(section -> section.heading().level() <= BOLD);
        return marked
                        || sections.stream()
                                                .filter(section -> section.parts() > 0)
                                                .count()
                                        * 2
                                > sections.size()
                ? sections
                : List.of();
    }

    private List<TextSection> titledAt(int level) {
        FieldRole opening = outline.marked().stream()
                .filter(line -> line.level() == PLAIN && line.label() != null)
                .findFirst()
                .map(OutlineLine::label)
                .orElse(FieldRole.TITLE);
        List<TextSection> sections = sections(
                level, line -> line.level() == level && (level == PLAIN ? line.label() == opening : isTitle(line)));
        Map<String, Long> uses = sections.stream()
                .flatMap(section -> section.names().stream())
                .collect(groupingBy(identity(), counting()));
        Predicate<TextSection> alike = section -> section.parts() >= 2
                || section.names().stream()
                                .filter(name -> uses.getOrDefault(name, 0L) > 1)
                                .count()
                        >= SHARED_LABELS;
        List<TextSection> labelled = sections.stream()
                .filter(alike.or(section -> section.parts() > 0))
                .toList();
        if (labelled.size() > 1 && labelled.stream().filter(alike).count() * 2 > labelled.size()) {
            return sections.stream()
                    .filter(alike.or(section -> section.parts() > 0).or(TextSection::isInAList))
                    .toList();
        }
        return level < BOLD && standInAListOfBugs(sections, level) ? sections : List.of();
    }

    private boolean standInAListOfBugs(List<TextSection> sections, int level) {
        long sentences = sections.stream()
                .filter(section -> section.heading().text().split(" ", -1).length > 2)
                .count();
        return sentences * 2 > sections.size()
                && outline.marked().get(0).level() < level
                && LIST_OF_BUGS.matcher(outline.marked().get(0).text()).matches()
                && outline.marked().stream().noneMatch(line -> line.level() <= level && line.isNarrative());
    }

    private boolean isTitle(OutlineLine line) {
        boolean labelsAValue = line.level() == BOLD && line.text().contains(":");
        boolean titled = line.label() == null
                ? !labelsAValue
                : line.label() == FieldRole.TITLE && line.text().contains(" ");
        return titled
                && !line.text().endsWith(":")
                && !PART_OF_ONE.matcher(line.text()).matches()
                && !NO_REPORT.matcher(line.text()).matches();
    }

    /** What follows a report's own steps or results belongs to that report. */
    private boolean isPartOfOne(List<TextSection> sections) {
        int start = sections.get(0).heading().index();
        return outline.marked().stream()
                .anyMatch(line -> line.index() < start && line.level() <= BOLD && line.isNarrative());
    }

    /** A section ends where the next opens, or at a higher heading that is no label. */
    private List<TextSection> sections(int level, Predicate<OutlineLine> opens) {
        List<OutlineLine> marked = outline.marked();
        List<TextSection> sections = new ArrayList<>();
        Predicate<OutlineLine> ends = opens.or(line -> line.level() < Math.min(level, BOLD)
                && line.label() == null
                && !line.text().endsWith(":"));
        for (int i = 0; i < marked.size(); i++) {
            if (opens.test(marked.get(i))) {
                int next = i + 1;
                while (next < marked.size() && !ends.test(marked.get(next))) {
                    next++;
                }
                int end = next < marked.size()
                        ? marked.get(next).index()
                        : outline.lines().size();
                sections.add(new TextSection(
                        marked.get(i),
                        marked.subList(i + 1, next),
                        outline.lines().subList(marked.get(i).index() + 1, end)));
            }
        }
        return sections;
    }
}
