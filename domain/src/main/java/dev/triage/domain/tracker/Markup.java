package dev.triage.domain.tracker;

import java.util.regex.Pattern;

/**
 * How a tracker reads a comment, and so how a report's or a model's words are kept from doing anything there. Trackers look
 * for mentions and references after they undo escapes, and Jira even inside code, so those are split by a space of no width.
 */
public enum Markup {
    MARKDOWN("[\\\\`*\\[\\]<>&~|$]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|(?m:^)#", "<!-- triage:comment -->"),
    /** Jira Data Center. Jira hides no text, and its exports drop a comment's properties, so the signature shows. */
    WIKI("[*\\[\\]{}!|^~+]|\\?(?=\\?)|(?<![\\p{L}\\p{N}])[_-](?=\\S)", "(Written by triage)"),
    /** The text nodes of Jira Cloud's documents. */
    PLAIN("(?!)", "(Written by triage)");

    /** Under the least of the trackers' limits, which is Jira's 32,767. */
    private static final int LONGEST_COMMENT = 30_000;

    private static final String SPLIT = "\u200b";

    /** Marks where a value starts, until the comment is whole. No value holds a control character. */
    private static final String VALUE_START = "\u0001";

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cs}\u202a-\u202e\u2066-\u2069&&[^\n\t]]");

    /** Inside @name, #1, GitLab's !1, ~label, %1, &1 and $1, [~name], KEY-1, GH-1 and addresses. */
    private static final Pattern INSIDE_REFERENCE = Pattern.compile("(?<=[@#\\[])|(?<=[!~%&$])(?=[\\p{L}\\p{N}\"_-])"
            + "|(?<=[A-Z][A-Z0-9_]-|[A-Z0-9_]\\d-|(?i:gh)-)(?<!\\d{4}-|-\\d\\d-)(?=\\d)|(?<=:)(?=//)|(?<=(?i:www))(?=\\.)"
            + "|(?<=/(?:issues|pull|pulls|browse|work_items|merge_requests)/)");

    private static final Pattern VALUE_AFTER_SIGN = Pattern.compile("(?<=[@#!~%&$\\[/-])" + VALUE_START);
    private static final Pattern QUICK_ACTION = Pattern.compile("(?m)^(?=[ \t]*/)");

    private final Pattern special;
    private final String signature;

    Markup(String special, String signature) {
        this.special = Pattern.compile(special);
        this.signature = signature;
    }

    /** Whether a comment ends as ours do. Anybody can paste that, so it proves nothing without the author. */
    public static boolean isSigned(String comment) {
        String text = comment.strip();
        return text.endsWith(MARKDOWN.signature) || text.endsWith(PLAIN.signature);
    }

    /** A value for a template. The filled template must then go through {@link #comment}. */
    public String inert(String value) {
        String lines =
                UNSEEN.matcher(LINE_BREAK.matcher(value).replaceAll("\n")).replaceAll("");
        return lines.isEmpty()
                ? ""
                : VALUE_START + escaped(INSIDE_REFERENCE.matcher(lines).replaceAll(SPLIT));
    }

    /** The wiki has no escape for a backslash: two of them are a line break. */
    public String escaped(String text) {
        return special.matcher(this == WIKI ? text.replace("\\", "&#92;") : text)
                .replaceAll("\\\\$0");
    }

    /** The signed comment for a filled template, or nothing if that is blank. No line of it runs a quick action. */
    public String comment(String filled) {
        String joined = VALUE_AFTER_SIGN.matcher(filled).replaceAll(SPLIT).replace(VALUE_START, "");
        String text = QUICK_ACTION.matcher(joined.replace("\r", "").strip()).replaceAll(SPLIT);
        if (text.length() > LONGEST_COMMENT) {
            text = UNSEEN.matcher(text.substring(0, LONGEST_COMMENT)).replaceAll("") + " ...";
        }
        return text.isEmpty() ? "" : text + "\n\n" + signature;
    }
}
