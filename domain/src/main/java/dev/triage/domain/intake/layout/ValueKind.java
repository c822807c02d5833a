package dev.triage.domain.intake.layout;

import java.util.regex.Pattern;

/** Kinds of value that can be told by their form. */
public enum ValueKind {
    NUMBER("[-+]?\\d[\\d.,]*+%?"),
    /** {@code 17}, {@code BUG-17}, {@code Bug 17} or a UUID. */
    ID("(?=.*\\d)(?:\\p{L}{1,12} )?[\\p{L}\\p{N}#_/-]{1,64}+(?:\\.0?)?"),
    DATE(
            "(?:\\p{L}{2,9},? )?(?:\\d{4}[-/.年]\\d\\d?[-/.月]\\d\\d?日?|\\d\\d?[-/. ](?:\\d\\d?|\\p{L}{3,9}\\.?)[-/., ]++\\d{2,4}"
                    + "|\\p{L}{3,9}\\.? \\d\\d?,? \\d{4})(?:[T, ]++(?:at )?\\d\\d?:\\d\\d.{0,50})?"),
    LINK(
            "(?is)(?:(?:https?://|www\\.)\\S++\\s*+)++|.{0,100}\\.(?:png|jpe?g|gif|mp4|mov|webm)\\W*+|.{0,80};https?://\\S++"),
    MAIL_ADDRESS("(?:\\S++\\s++){0,3}(?:[^\\s@]++@[\\w-]++\\.\\S++\\s*+)++"),
    PERSON("(?:\\p{Lu}[\\p{Ll}'.-]++(?: (?:van |von |de |da )?\\p{Lu}[\\p{Ll}'.-]*+){1,2}(?:[,;] ?|$))++"),
    /** An API's object or list, written into a cell. */
    STRUCTURE("(?s)(?:\\[?\\{|\\[)\\s*+[\"'\\]}].*");

    private static final int LONGEST = 300;

    private final Pattern form;

    ValueKind(String form) {
        this.form = Pattern.compile(form);
    }

    public boolean fits(String value) {
        return form.matcher(value).region(0, Math.min(value.length(), LONGEST)).matches();
    }
}
