package dev.triage.files.format;

import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.ByteSource;
import dev.triage.files.text.MailboxRecordReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Finds an export under a text file's name: Excel saves tables as {@code .txt}, and a download may have no ending. */
final class FormatSniffer {
    /** An array of objects, or one on each line. A lone object may be the error that a report opens with. */
    private static final Pattern JSON_START = Pattern.compile("\\s*+(?:\\[[\\[\\s]*+\\{\\s*+\"|\\{\".*+\\s++\\{\")");

    private static final Pattern JSON_TITLE = Pattern.compile("\"(?:title|summary|subject)\"\\s*+:");

    private FormatSniffer() {}

    static FileFormat sniff(ByteSource bytes, FieldNameMatcher names) throws IOException {
        String head = bytes.peek(4096);
        if (JSON_START.matcher(head).lookingAt() && JSON_TITLE.matcher(head).find()) {
            return FileFormat.JSON;
        }
        if (MailboxRecordReader.opens(head)) {
            return FileFormat.MAILBOX;
        }
        List<String> cells = List.of(head.lines().findFirst().orElse("").split("\t|[,;](?! )"));
        boolean header = cells.stream().filter(names::isKnown).count() > 1
                && cells.stream().anyMatch(names::isText);
        return header ? FileFormat.CSV : FileFormat.TEXT;
    }
}
