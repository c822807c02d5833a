package dev.triage.domain.intake.rules;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.identity.ReportKeys;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a tracker calls a report, and where it shows it.
 *
 * @param key empty if the record has no id
 */
record ReportIdentity(String key, @Nullable String url) {
    private static final int MAX_KEY = 500;
    private static final int MAX_URL = 2000;
    private static final Pattern FORGE =
            Pattern.compile("https?://[^/]++/(?:groups/)?(.+?/.+?)(?:/-)?/(?:issues|work_items|pull)/(\\d++)/?");
    private static final Pattern ZERO_FRACTION = Pattern.compile("(\\d++)[.,]0++");
    private static final Pattern GROUPED =
            Pattern.compile("\\d{1,3}(?:[, '\u00a0\u202f]\\d{3})++|\\d{1,3}(?:\\.\\d{3}){2,}+");
    private static final Pattern EXPONENT = Pattern.compile("\\d[.,]\\d++[eE]\\+?\\d\\d?");

    static ReportIdentity of(FieldsByRole fields, boolean idChosen) throws RecordRefusedException {
        String id = fields.first(FieldRole.ID);
        if (id.length() > MAX_KEY || id.indexOf('\n') >= 0) {
            throw new RecordRefusedException(
                    "has an id of several lines or over " + MAX_KEY + " characters.", Remedy.NAME_ID_FIELD);
        }
        id = ReportKeys.isPlaceholder(id) ? "" : asTyped(id);
        String url = pageOf(fields, id);
        if (url == null) {
            return new ReportIdentity(id, null);
        }
        Matcher forge = FORGE.matcher(url);
        boolean onForge = !idChosen && (url.contains("/issues/") || url.contains("/work_items/")) && forge.matches();
        return new ReportIdentity(onForge && isNumber(id) ? forge.group(1) + "#" + forge.group(2) : id, url);
    }

    /** The id that a tracker's database gives a report beside its key. */
    static @Nullable String secondIdOf(FieldsByRole fields) {
        String key = fields.first(FieldRole.ID);
        return fields.values(FieldRole.ID).stream()
                .filter(id -> !id.text().equals(key)
                        && !id.text().isEmpty()
                        && id.text().length() <= MAX_KEY)
                .filter(id -> id.name().equalsIgnoreCase("id") || id.name().equalsIgnoreCase("issue id"))
                .map(FieldsByRole.RankedField::text)
                .findFirst()
                .orElse(null);
    }

    /** A table's column for the pull request that mends a bug is not GitHub's object, whose fields' names have dots. */
    boolean isPullRequest(FieldsByRole fields) {
        return fields.values(FieldRole.PULL_REQUEST).stream()
                        .anyMatch(field -> field.name().startsWith("pull_request.")
                                && (!field.text().isEmpty() || field.name().endsWith("{}")))
                || (url != null && url.contains("/pull/") && FORGE.matcher(url).matches());
    }

    /** Undoes what a spreadsheet does to an id that it takes for a number. */
    private static String asTyped(String id) throws RecordRefusedException {
        if (isNumber(id) || !Character.isDigit(id.charAt(0))) {
            return id;
        }
        if (GROUPED.matcher(id).matches()) {
            return id.replaceAll("\\D", "");
        }
        if (EXPONENT.matcher(id).matches()) {
            BigDecimal number = new BigDecimal(id.replace(',', '.'));
            if (number.scale() < 0) {
                throw new RecordRefusedException(
                        "has the id " + id + ", which a spreadsheet rounded; format the column as text");
            }
            return number.stripTrailingZeros().toPlainString();
        }
        Matcher whole = ZERO_FRACTION.matcher(id);
        return whole.matches() ? whole.group(1) : id;
    }

    private static @Nullable String pageOf(FieldsByRole fields, String id) {
        if (isAddress(fields.first(FieldRole.PAGE))) {
            return fields.first(FieldRole.PAGE);
        }
        for (String link : fields.texts(FieldRole.LINK)) {
            String page = isAddress(link) ? pageForApiLink(link, id) : "";
            if (!page.isEmpty() && (id.isEmpty() ? FORGE.matcher(page).matches() : isPageOf(page, id))) {
                return page;
            }
        }
        return null;
    }

    /** The page that goes with an address in GitHub's, Jira's or Zendesk's API. */
    private static String pageForApiLink(String link, String id) {
        int jira = link.indexOf("/rest/api/");
        if (jira > 0 && link.indexOf("/issue/", jira) > 0) {
            return link.substring(0, jira) + "/browse/" + id;
        }
        return link.replace("//api.github.com/repos/", "//github.com/")
                .replace("/api/v2/tickets/" + id + ".json", "/agent/tickets/" + id);
    }

    /** Tells the report's own page from the page where the bug shows, which many reports may share. */
    private static boolean isPageOf(String page, String id) {
        String number = id.substring(Math.max(id.lastIndexOf('-'), id.lastIndexOf('#')) + 1);
        return page.contains("/" + id + "/")
                || page.endsWith("/" + id)
                || page.endsWith("=" + id)
                || (!number.isEmpty() && page.endsWith("/" + number));
    }

    private static boolean isAddress(String text) {
        return text.length() <= MAX_URL && (text.startsWith("https://") || text.startsWith("http://"));
    }

    private static boolean isNumber(String id) {
        return id.chars().allMatch(Character::isDigit);
    }
}
