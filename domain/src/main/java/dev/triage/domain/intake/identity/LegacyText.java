package dev.triage.domain.intake.identity;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.UnmaskedText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Compares a report with a text that release 0.1 stored. That release kept only digests of the title and the body as it
 * had masked them, and it left HTML entities as they were.
 */
final class LegacyText {

    /** What may stand for other characters in the record. */
    private static final Pattern GAP = Pattern.compile("\\[masked]|&#?\\w{2,8};");

    private LegacyText() {}

    static boolean matches(KnownRevision revision, Report report) {
        TextFingerprint known = revision.fingerprint();
        UnmaskedText text = report.unmasked();
        ReportText stored = revision.legacyText();
        boolean sameTitle = known.title() == report.fingerprint().title()
                || known.title() == TextFingerprint.digest(text.title())
                || (stored != null
                        && end(stored.title(), text.title()) == text.title().length());
        boolean sameBody = known.body() == report.fingerprint().body()
                || known.body() == TextFingerprint.digest(text.body())
                || (stored != null && known.body() != 0 && opens(stored.body(), text));
        if (known.title() == 0) { // The title may be in a column that 0.1 did not know.
            return sameBody;
        }
        return sameTitle
                && (sameBody
                        || (text.body().isEmpty() && !text.parts().containsKey(UnmaskedText.DESCRIPTION))
                        || (known.body() == 0 && description(text).isEmpty()));
    }

    /** Without its text, there is no telling. */
    static boolean lacksACommentOf(KnownRevision revision, Report report) {
        ReportText stored = revision.legacyText();
        if (stored == null) {
            return false;
        }
        List<String> known = List.of(stored.details().split("(?:^|\n\n)Comment:[ \n]", -1));
        Set<String> plain = new HashSet<>(known);
        List<String> withGaps =
                known.stream().filter(comment -> GAP.matcher(comment).find()).toList();
        return report.unmasked().comments().stream()
                .anyMatch(comment -> !plain.contains(comment)
                        && !stored.details().contains(comment)
                        && withGaps.stream().noneMatch(one -> end(one, comment) == comment.length()));
    }

    /** Whether the report comes from an export with fewer columns. */
    static boolean hasMoreThan(KnownRevision revision, Report report) {
        TextFingerprint known = revision.fingerprint();
        return (known.body() != 0 && report.fingerprint().body() == 0)
                || (known.details() != 0
                        && report.fingerprint().details() == 0
                        && !report.unmasked().parts().containsKey(UnmaskedText.COMMENTS));
    }

    /** Whether the body is the stored one, or that with more columns after it. */
    private static boolean opens(String stored, UnmaskedText text) {
        int end = end(stored, text.body());
        return end == text.body().length()
                || (end >= description(text).length() && text.body().startsWith("\n\n", end));
    }

    private static String description(UnmaskedText text) {
        return text.parts().getOrDefault(UnmaskedText.DESCRIPTION, "");
    }

    /** Where a stored text ends in a text that starts with it, or -1. A gap at its very end takes the rest of the line. */
    private static int end(String stored, String text) {
        String[] pieces = GAP.split(stored, -1);
        if (!text.startsWith(pieces[0])) {
            return -1;
        }
        int end = pieces[0].length();
        for (int i = 1; i < pieces.length; i++) {
            boolean last = i == pieces.length - 1;
            int start = text.indexOf(pieces[i], end);
            if (start < 0) {
                return -1;
            }
            int rest = text.length() - pieces[i].length();
            if (last && rest >= start && text.endsWith(pieces[i]) && isOneValue(text.substring(start, rest))) {
                return text.length();
            }
            end = last && pieces[i].isEmpty() ? (text + "\n").indexOf('\n', end) : start + pieces[i].length();
        }
        return end;
    }

    private static boolean isOneValue(String text) {
        return text.indexOf('\n') < 0 || text.endsWith("PRIVATE KEY-----");
    }
}
