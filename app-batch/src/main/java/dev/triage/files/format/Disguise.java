package dev.triage.files.format;

import dev.triage.files.fields.FieldNames;
import dev.triage.files.source.Bytes;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Finds an export under a text file's name: Excel saves tables as {@code .txt}, and a download may have no ending. */
final class Disguise {
    /** An array of objects, or one on each line. A lone object may be the error that a report opens with. */
    private static final Pattern JSON_START = Pattern.compile("\\s*+(?:\\[[\\[\\s]*+\\{\\s*+\"|\\{\".*+\\s++\\{\")");

    private static final Pattern JSON_TITLE = Pattern.compile("\"(?:title|summary|subject)\"\\s*+:");

    private Disguise() {}

    static Format seeThrough(Bytes bytes, FieldNames names) throws IOException {
        String head = bytes.glimpse(4096);
        if (JSON_START.matcher(head).lookingAt() && JSON_TITLE.matcher(head).find()) {
            return Format.JSON;
        }
        List<String> cells = List.of(head.lines().findFirst().orElse("").split("\t|[,;](?! )"));
        boolean header = cells.stream().filter(names::isKnown).count() > 1
                && cells.stream().anyMatch(names::isText);
        return header ? Format.CSV : Format.TEXT;
    }
}
