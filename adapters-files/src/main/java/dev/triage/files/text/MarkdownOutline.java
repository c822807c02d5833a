package dev.triage.files.text;

import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.FieldRole;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a text that give it a structure: headings, and labels such as {@code **Steps:**}. Code is passed over. */
final class MarkdownOutline {
    /** Below Markdown's six levels come a line in bold, and then a line such as {@code Bug 2: ...} or {@code Title: ...}. */
    static final int BOLD = 7;

    static final int PLAIN = 8;
    static final int NO_HEADING = 9;

    /** A bug's number: {@code Bug #2}, {@code Bug ID: BR-02} or {@code BUG-002}. */
    private static final Pattern NUMBERED = Pattern.compile(
            "(?:\\d{1,3}[.)] ?)?\\[?(?:(?iu:bug|issue|defect|defecto|defeito|баг|дефект|缺陷|バグ)(?iu:[ -]?(?:report|репорт))?(?i: id| no\\.?)?(?:[ :#№]++|(?=\\d))"
                    + "([A-Za-z_-]{0,12}\\d[\\w-]{0,20}+)|((?i:bug|issue|defect)[_-][\\w-]{0,20}\\d|[A-Z]{1,8}(?:[_-][A-Z]{1,8})?[_-]\\d{1,6}+))]?(?!\\.\\d)[\\s:.)|—–-]*+");

    private static final Pattern MARKUP = Pattern.compile("\\*\\*|__|^[^\\p{L}\\p{N}\\[`\"'<(]++|[\\s#*]++$");
    private static final Pattern HEADING = Pattern.compile(" {0,3}(#{1,6})(?!#|\\d).*");
    private static final Pattern ALL_BOLD =
            Pattern.compile("(?:\\d{1,3}[.)] )?\\*\\*(?:[^*]|\\*(?!\\*))++\\*\\*:?\\s*+");
    private static final Pattern UNDERLINE = Pattern.compile("(?:={3,}+|-{3,}+)\\s*+");
    private static final int LONGEST = 300;

    /**
     * @param text without its markup, and without its id if it has one
     * @param name what it would be called as a label, known or not
     * @param label the role of the field that the line names, if any
     */
    record OutlineLine(
            int index,
            int level,
            String id,
            String text,
            String name,
            @Nullable FieldRole label) {
        boolean isNarrative() {
            return label != null && label.isNarrative();
        }
    }

    private final List<String> lines;
    private final List<OutlineLine> marked = new ArrayList<>();
    private final boolean[] code;

    MarkdownOutline(List<String> lines, FieldNameMatcher names) {
        this.lines = lines;
        this.code = new boolean[lines.size()];
        boolean fenced = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            String stripped = line.stripLeading();
            fenced ^= (stripped.startsWith("```") && stripped.indexOf("```", 3) < 0) || stripped.startsWith("~~~");
            code[i] = fenced;
            if (!fenced && !stripped.isEmpty()) {
                mark(i, line.substring(0, Math.min(line.length(), LONGEST)), names);
            }
        }
    }

    List<String> lines() {
        return lines;
    }

    List<OutlineLine> marked() {
        return marked;
    }

    boolean isCode(int index) {
        return code[index];
    }

    private void mark(int index, String line, FieldNameMatcher names) {
        String text = MARKUP.matcher(line).replaceAll("");
        String[] parts = text.split("[:：|]", 2);
        String name = parts[0].length() > 40 ? "" : parts[0].replaceFirst("^\\d{1,2}[.)] ", "");
        // "Bug report: It is slow" gives a title.
        boolean titled = parts.length == 2 && !parts[1].isBlank() && names.isAmbiguous(name);
        FieldRole label = titled ? FieldRole.TITLE : names.roleOf(name).orElse(null);
        Matcher numbered = NUMBERED.matcher(text);
        boolean hasId = numbered.lookingAt() && !line.startsWith("|");
        boolean opensAForm =
                (label == FieldRole.TITLE || label == FieldRole.ID) && parts.length == 2 && !line.startsWith("|");
        int level = level(index, line, hasId || opensAForm);
        if (hasId) {
            String id = numbered.group(numbered.group(1) != null ? 1 : 2);
            marked.add(new OutlineLine(index, level, id, text.substring(numbered.end()), "", null));
        } else if (level < NO_HEADING
                || label != null
                || (parts.length == 2 && !name.isEmpty() && line.contains("**"))) {
            boolean valued = parts.length == 2 && (label == FieldRole.TITLE || label == FieldRole.ID);
            marked.add(new OutlineLine(
                    index, level, "", valued ? parts[1].replace("|", "").strip() : text, name.strip(), label));
        }
    }

    private int level(int index, String line, boolean opensAReport) {
        Matcher heading = HEADING.matcher(line);
        if (heading.matches()) {
            return heading.group(1).length();
        }
        boolean alone = index == 0 || lines.get(index - 1).isBlank();
        if (alone
                && index + 1 < lines.size()
                && UNDERLINE.matcher(lines.get(index + 1)).matches()) {
            return lines.get(index + 1).startsWith("=") ? 1 : 2;
        }
        return ALL_BOLD.matcher(line).matches() ? BOLD : opensAReport ? PLAIN : NO_HEADING;
    }
}
