package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceComment.CommentKind;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells who a comment is from and for, by the fields that exports put beside its text. */
public final class CommentMarks {
    private static final Pattern BOT_NAME = Pattern.compile(
            ".{0,100}(?:\\[bot]|[-_ ]bot|_bot_?[0-9a-f]*+|[@.]bots\\.tld|bot@.*)|github-actions|dependabot");

    private CommentMarks() {}

    public static CommentKind kindOf(List<RecordField> fields) {
        return fields.stream()
                .map(CommentMarks::kindOf)
                .filter(kind -> kind != CommentKind.PERSON)
                .findFirst()
                .orElse(CommentKind.PERSON);
    }

    private static CommentKind kindOf(RecordField field) {
        String value = field.value().strip().toLowerCase(Locale.ROOT);
        boolean yes = value.equals("true") || value.equals("1") || value.equals("yes");
        boolean no = value.equals("false") || value.equals("0") || value.equals("no");
        return switch (RecordField.plainName(field.name())) {
            case "system" -> markedIf(yes, CommentKind.SYSTEM);
            case "internal", "isinternal", "private", "isprivate", "privatenotes", "confidential" ->
                markedIf(yes, CommentKind.INTERNAL);
            case "public", "ispublic", "jsdpublic" -> markedIf(no, CommentKind.INTERNAL);
            case "visibilityvalue", "rolelevel", "grouplevel" -> markedIf(!value.isEmpty(), CommentKind.INTERNAL);
            case "viewstatename" -> markedIf(value.equals("private"), CommentKind.INTERNAL);
            case "authorbot", "authorisbot", "userbot", "userisbot" -> markedIf(yes, CommentKind.BOT);
            case "usertype", "usertypename", "authortype", "authortypename", "authoraccounttype" ->
                markedIf(value.equals("bot") || value.equals("app"), CommentKind.BOT);
            case "user",
                    "userlogin",
                    "userusername",
                    "username",
                    "author",
                    "authorlogin",
                    "authorusername",
                    "authorname",
                    "creator" -> markedIf(BOT_NAME.matcher(value).matches(), CommentKind.BOT);
            default -> CommentKind.PERSON;
        };
    }

    private static CommentKind markedIf(boolean marked, CommentKind kind) {
        return marked ? kind : CommentKind.PERSON;
    }
}
