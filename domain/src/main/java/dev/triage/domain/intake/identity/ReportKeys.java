package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.TrackerFacts;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a key's form says. */
public final class ReportKeys {
    private static final Pattern HASH = Pattern.compile("(?=.*[a-f])[0-9a-f]{16}");
    private static final Pattern WITH_PROJECT = Pattern.compile(".*\\p{L}.*[-#]\\d++");

    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)#?n/?a|none|null|nan|tbd|new|[-–—?]++");

    private ReportKeys() {}

    /** Whether it is what people type where there is no id. */
    public static boolean isPlaceholder(String id) {
        return id.length() <= 4 && PLACEHOLDER.matcher(id).matches();
    }

    /** Whether it is a hash, which stands in for an id, or a placeholder that release 0.1 took for one. */
    static boolean isMadeUp(String key) {
        return key.length() == 16 ? HASH.matcher(key).matches() : isPlaceholder(key);
    }

    /** As {@code SHOP-1} has. A bare number may be only a row's. */
    static boolean hasProject(String key) {
        return WITH_PROJECT.matcher(key).matches();
    }

    /** The 12 of {@code acme/shop#12}, and any other key whole. */
    static String number(String key) {
        return key.substring(key.lastIndexOf('#') + 1);
    }

    /** The keys that an export with fewer columns gives the same report. */
    static List<String> aliases(String key, TrackerFacts facts) {
        String secondId = facts.secondId();
        List<String> number = key.indexOf('#') > 0 ? List.of(number(key)) : List.of();
        return secondId == null
                ? number
                : Stream.concat(number.stream(), Stream.of(secondId)).toList();
    }
}
