package dev.triage.domain;

import dev.triage.domain.masking.CredentialMasker;
import dev.triage.domain.masking.ReportSecrets;
import java.util.List;

/**
 * The words of a report that the model sees.
 *
 * @param details version, environment, comments and the like, as readable text
 */
public record ReportText(String title, String body, String details) {
    /** The most characters in one report. Readers refuse a longer one, so that it is never cut short. */
    public static final int MAX_LENGTH = 2_000_000;

    public ReportText {
        if (title.isBlank() && body.isBlank()) {
            throw new IllegalArgumentException("a report needs a title or a body");
        }
    }

    /** Masks credentials. The constructor does not, as it is for texts that intake has masked already. */
    public static ReportText of(String title, String body) {
        ReportSecrets secrets = CredentialMasker.BUILT_IN.find(List.of(title, body));
        return new ReportText(secrets.mask(title), secrets.mask(body), "");
    }

    public int length() {
        return title.length() + body.length() + details.length();
    }
}
