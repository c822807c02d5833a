package dev.triage.domain.masking;

import java.util.List;

/** Patterns for a value given to a name such as {@code DB_PASSWORD}. They tell a secret from code and from prose. */
final class AssignmentPatterns {
    /** How such names end. */
    static final String NAMES = "password passwd passphrase secret secret_key secretkey api_key api-key apikey _token";

    private static final String NAME = "(?i:" + NAMES.replace(' ', '|') + ")";
    private static final String SIGN = "[\"']?+[ \\t]{0,9}+(?:=>|:=|[=:])[ \\t]{0,9}+";

    /** A variable, a blank to fill in, a path, a count, a word about the value, or the start of another shape. */
    private static final String NO_STAND_IN =
            "(?![=:+<\\[{(]|\\$[{(]|\\$[A-Za-z_]{1,64}+\\b|%[s({]|[*.x-]{3}|~?/[a-z]{1,16}+/"
                    + "|https?://|(?<=(?i:token)=)\\d{1,6}+\\b|(?i:null|none|true|false|undefined|string|required|await|bearer|basic)\\b)";

    /** A call, an index, a member, or an argument that is named for what it holds. */
    private static final String NO_CODE = "(?![\\w.:>-]{1,80}+[(\\[<]|(?:[A-Za-z_]{1,40}+\\.){1,9}+[A-Za-z_]{1,40}+\\b|"
            + NAME + "[,;)]|\\w{1,40}(?:Password|Secret|Key|Token|_password|_secret|_key|_token)[,;)])";

    /** Up to a space or a quote, less the punctuation that ends it and the next pair of a query. */
    private static final String WORD =
            "((?:[^\\s\"'`<,;&.)}\\]]|[,;&.)}\\]]{1,3}+(?=[^\\s\"'`<,;&.)}\\]])(?!\\w{1,32}+=))++)";

    private static final String VALUE = NO_STAND_IN + NO_CODE + "(?=[!-~]{4})" + WORD;

    static final List<String> PATTERNS = List.of(
            // password=swordfish
            NAME + "=" + VALUE,
            // DB_PASSWORD: swordfish
            "(?<=_)(?=[A-Z_]{6,12}+:)" + NAME + SIGN + "(?=\\S{4,80}+(?:\\n|$))" + VALUE,
            // secret: hunter2, where it takes a digit or a symbol to differ from a sentence
            NAME + SIGN + "(?=[!-~]{6})(?=\\S{0,64}(?:\\d|[!@#$%^*+]\\w))(?!\\w{1,64}+;)" + VALUE,
            // "password": "swordfish"
            NAME + SIGN + "[\"']" + NO_STAND_IN + "([^\\s\"']{4,512}+)[\"']",
            // PASSWORD='correct horse'
            NAME + "=[\"']" + NO_STAND_IN + "(\\w[^\\n\"']{3,128}+)[\"']");

    private AssignmentPatterns() {}
}
