package dev.triage.domain.intake;

import dev.triage.domain.Digest;
import dev.triage.domain.ReportText;

/** Stands for a title and a body when texts are compared. A blank part is zero. */
public record Fingerprint(long title, long body) {

    public static Fingerprint of(ReportText text) {
        return new Fingerprint(digest(text.title()), digest(text.body()));
    }

    boolean sharesAPartWith(Fingerprint other) {
        return (title != 0 && title == other.title) || (body != 0 && body == other.body);
    }

    private static long digest(String part) {
        return part.isBlank() ? 0 : Digest.of(part);
    }
}
