package dev.triage.domain.intake.layout;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a word in an unknown header suggests. It settles what the values leave open; the first that fits counts. */
enum HeaderHint {
    NARRATIVE("steps?|repro\\w*|expect\\w*|actual|descri\\w*|observ\\w*"),
    PEOPLE(
            "by|who|reporter|assign\\w*|author|tester|owner|developer|user ?(?:name|id)|(?:first|last|full|your|nick) ?name"
                    + "|e ?mail(?: address)?$|phone|address|contact|customer(?: name| id)?$|password"),
    LABEL("date|time|status|state|prior\\w*|sever\\w*|fix\\w*|target|type|category|count|labels?|tags?"),
    ID("id|key|no|nr|num|number|code|ref|sn|sr|sl"),
    TITLE("titles?|summar\\w*|subjects?|headline|(?:bug|issue|defect|task|case) ?name"),
    OUTCOME("results?|reason|\\w*conditions?|error|details?|comments?"),
    SETUP("version|browser|device|environment|platform|os|data|input"),
    NAME("name"),
    NONE("(?!)");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|[^a-zA-Z]++");

    private final Pattern words;

    HeaderHint(String words) {
        this.words = Pattern.compile("\\b(?:" + words + ")\\b");
    }

    static HeaderHint of(String header) {
        String spaced = BETWEEN_WORDS.matcher(header).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(hint -> hint.words.matcher(spaced).find())
                .findFirst()
                .orElse(NONE);
    }
}
