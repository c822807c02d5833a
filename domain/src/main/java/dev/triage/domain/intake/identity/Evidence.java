package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What their URLs, sources, keys, creation times and second ids say about a known report and one that is read. */
record Evidence(KnownReport known, Report report) {
    private static final Pattern SCHEME = Pattern.compile("^https?://(?:www\\.)?");
    private static final long QUARTER_HOUR = 15;
    private static final long WIDEST_ZONE = 14 * 60;
    private static final long DAY = 24 * 60;

    /** Whether they are one report, whatever their texts. */
    boolean settles() {
        if (!hasSameKey()) {
            return hasMoved();
        }
        if (Boolean.TRUE.equals(sameUrl()) || Boolean.TRUE.equals(sameSource())) {
            return true;
        }
        if (Boolean.FALSE.equals(sameUrl())) { // A page's address may hold the title, or a site may have moved.
            return wasCreatedTogether() && (isOnSameHost() ? !hasOtherSecondId() : known.hasTextOf(report));
        }
        if (Boolean.FALSE.equals(sameSource())) {
            return false;
        }
        return wasCreatedTogether()
                ? !hasOtherSecondId() || known.hasTextOf(report)
                : hasSameSecondId() && !wasCreatedApart();
    }

    /** Whether they are plainly two reports, unless something {@link #settles()} it. */
    boolean separates() {
        return Boolean.FALSE.equals(sameUrl()) || isOtherTracker();
    }

    /** Whether a forgotten report may be the one that is read, which then stays out. */
    boolean mayBeForgotten() {
        if (isOtherTracker()) {
            return false;
        }
        if (hasSameKey()
                || (known.origin().wholeFile()
                        && known.origin().file().equals(report.origin().file()))) {
            return true;
        }
        if (hasSameNumber() && (wasCreatedTogether() || known.sharesAPartWith(report))) {
            return true;
        }
        if (ReportKeys.isMadeUp(known.key()) && known.sharesAPartWith(report)) {
            return true;
        }
        return (wasCreatedTogether() || (report.url() == null && report.source() == null)) && known.hasTextOf(report);
    }

    boolean hasSameKey() {
        return known.key().equals(report.key());
    }

    private boolean isOtherTracker() {
        return (sameUrl() != null && !isOnSameHost())
                || (sameUrl() == null && Boolean.FALSE.equals(sameSource()))
                || hasOtherSecondId()
                || wasCreatedApart();
    }

    /** An issue keeps its creation time and its second id when its project is renamed, or it moves to another. */
    private boolean hasMoved() {
        if (isOtherTracker()) {
            return false;
        }
        if (hasSameSecondId()) {
            return wasCreatedTogether()
                    || known.hasTextOf(report)
                    || (hasSameNumber() && report.key().contains("#"));
        }
        if (ReportKeys.aliases(known.key(), known.facts()).contains(report.key())
                || ReportKeys.aliases(report.key(), report.facts()).contains(known.key())) {
            return wasCreatedTogether() || known.hasTextOf(report);
        }
        return hasSameNumber() && wasCreatedTogether() && known.hasTextOf(report);
    }

    private boolean hasSameNumber() {
        return ReportKeys.number(known.key()).equals(ReportKeys.number(report.key()));
    }

    private @Nullable Boolean sameUrl() {
        String one = known.url();
        String other = report.url();
        return (one == null || other == null)
                ? null
                : one.equals(other) || plain(one).equals(plain(other));
    }

    private boolean isOnSameHost() {
        return host(known.url()).equals(host(report.url()));
    }

    private @Nullable Boolean sameSource() {
        String source = known.source();
        return (source == null || report.source() == null) ? null : source.equalsIgnoreCase(report.source());
    }

    private boolean hasSameSecondId() {
        return known.facts().secondId() != null
                && known.facts().secondId().equals(report.facts().secondId());
    }

    /** GitHub has two second ids, a number and a name, and an export may have either. */
    private boolean hasOtherSecondId() {
        String one = known.facts().secondId();
        String other = report.facts().secondId();
        return one != null && other != null && !one.equals(other) && isNumber(one) == isNumber(other);
    }

    /** A CSV file may give the time to the minute and in its user's zone. A date alone is too common to count. */
    private boolean wasCreatedTogether() {
        Instant one = known.facts().createdAt();
        Instant other = report.facts().createdAt();
        if (one == null || other == null || isADate(one) || isADate(other)) {
            return false;
        }
        if (one.getEpochSecond() == other.getEpochSecond()) {
            return true;
        }
        long apart = Math.abs(minutes(one) - minutes(other));
        boolean oneIsRounded = (one.getEpochSecond() % 60 == 0) != (other.getEpochSecond() % 60 == 0);
        return apart <= WIDEST_ZONE && apart % QUARTER_HOUR == 0 && (oneIsRounded || known.hasTextOf(report));
    }

    private boolean wasCreatedApart() {
        Instant one = known.facts().createdAt();
        Instant other = report.facts().createdAt();
        return one != null && other != null && Math.abs(minutes(one) - minutes(other)) > DAY + WIDEST_ZONE;
    }

    private static boolean isADate(Instant time) {
        return time.truncatedTo(ChronoUnit.DAYS).equals(time);
    }

    private static long minutes(Instant time) {
        return time.getEpochSecond() / 60;
    }

    static String plain(String url) {
        String address = SCHEME.matcher(url.toLowerCase(Locale.ROOT))
                .replaceFirst("")
                .replace("/-/", "/")
                .replace("/work_items/", "/issues/");
        return address.endsWith("/") ? address.substring(0, address.length() - 1) : address;
    }

    private static String host(@Nullable String url) {
        String address = plain(String.valueOf(url)) + "/";
        return address.substring(0, address.indexOf('/'));
    }

    private static boolean isNumber(String id) {
        return id.chars().allMatch(Character::isDigit);
    }
}
