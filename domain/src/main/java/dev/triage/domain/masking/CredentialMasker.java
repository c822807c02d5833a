package dev.triage.domain.masking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Masks credentials, card numbers, and whatever a team's own patterns match. */
public final class CredentialMasker {
    public static final CredentialMasker BUILT_IN = new CredentialMasker(List.of());

    private final List<MaskPattern> patterns = new ArrayList<>();

    /**
     * Each pattern is a regular expression, or the word {@code email}.
     *
     * @throws IllegalArgumentException if one is neither
     */
    public CredentialMasker(List<String> patterns) {
        patterns.forEach(pattern -> this.patterns.add(MaskPattern.of(this.patterns.size() + 1, pattern)));
    }

    /** Masks a text that stands alone, by the built-in rules. */
    public static String mask(String text) {
        return BUILT_IN.find(List.of(text)).mask(text);
    }

    /**
     * The secrets in all the parts of one report.
     *
     * @throws RunawayPatternException if a team's pattern cannot be matched in linear time
     */
    public ReportSecrets find(Collection<String> parts) {
        return new ReportSecrets(parts, patterns);
    }
}
