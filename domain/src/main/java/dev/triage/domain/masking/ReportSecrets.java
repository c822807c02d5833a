package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;

/** The secrets of one report. One that was recognised in any part is masked in every part. */
public final class ReportSecrets {
    public static final String MASK = "[masked]";

    private final List<MaskPattern> patterns;
    private final IdentityHashMap<String, BitSet> secretsByPart = new IdentityHashMap<>();
    private final KnownSecrets known = new KnownSecrets();
    private boolean found;

    ReportSecrets(Collection<String> parts, List<MaskPattern> patterns) {
        this.patterns = patterns;
        parts.forEach(part -> secretsByPart.computeIfAbsent(part, this::scan));
    }

    public boolean isEmpty() {
        return !found;
    }

    /** Masks one of the parts, or any other text of the report. */
    public String mask(String text) {
        BitSet secret = secretsByPart.computeIfAbsent(text, this::scan);
        if (!found) {
            return text;
        }
        known.markIn(text, secret);
        StringBuilder masked = new StringBuilder();
        int copied = 0;
        for (int start = secret.nextSetBit(0); start >= 0; start = secret.nextSetBit(copied)) {
            masked.append(text, copied, start).append(MASK);
            copied = secret.nextClearBit(start);
        }
        return masked.append(text, copied, text.length()).toString();
    }

    /** A bit for each character of the text, which is set if that is part of a secret. */
    private BitSet scan(String text) {
        BitSet secret = SecretScanner.scan(text);
        patterns.forEach(pattern -> pattern.markIn(text, secret));
        int end = 0;
        for (int start = secret.nextSetBit(0); start >= 0; start = secret.nextSetBit(end)) {
            end = secret.nextClearBit(start);
            known.add(text.substring(start, end));
            found = true;
        }
        return secret;
    }
}
