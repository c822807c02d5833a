package dev.triage.domain.intake;

import dev.triage.domain.ReportText;
import dev.triage.domain.TextDigest;

/** Stands for a title and a body when texts are compared. A blank part is zero. */
public record TextFingerprint(long title, long body) {

    public static TextFingerprint of(ReportText text) {
        return new TextFingerprint(digest(text.title()), digest(text.body()));
    }

    boolean sharesAPartWith(TextFingerprint other) {
        return (title != 0 && title == other.title) || (body != 0 && body == other.body);
    }

    private static long digest(String part) {
        return part.isBlank() ? 0 : TextDigest.of(part);
    }
}
