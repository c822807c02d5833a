package dev.triage.domain.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupTest {
    private static String body(Markup markup, String filled) {
        return markup.comment(filled).replaceFirst("(^|\n\n)[^\n]*\\z", "");
    }

    /** A middle dot stands for the space of no width. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            MARKDOWN; Save fails in user_name (50%), since 2027-01-02!; Save fails in user_name (50%), since 2027-01-02!
            MARKDOWN; @all, see #1 and GH-2; @·all, see #·1 and GH-·2
            MARKDOWN; [x](https://a.example/issues/1); \\[·x\\](https:·//a.example/issues/·1)
            MARKDOWN; <!-- triage:comment -->; \\<!·-- triage:comment --\\>
            MARKDOWN; ``` _a_ &#64 \\; \\`\\`\\` \\_a\\_ \\&#·64 \\\\
            MARKDOWN; /close; ·/close
            WIKI; [~ann] {code} a\\b; \\[·\\~·ann\\] \\{code\\} a&#92
            PLAIN; SHOP-1 *is* www.example.org; SHOP-·1 *is* www·.example.org
            """)
    void onlyWhatCouldActIsChanged(Markup markup, String value, String expected) {
        assertThat(body(markup, markup.inert(value)).replace('\u200b', '·').replace(";b", ""))
                .isEqualTo(expected);
    }

    @Provide
    Arbitrary<String> hostile() {
        return Arbitraries.of(
                        "@",
                        "all",
                        "#",
                        "1",
                        "/",
                        "close",
                        "\r",
                        "\n",
                        "\u2028",
                        " ",
                        "[",
                        "~",
                        "]",
                        "`",
                        "\\",
                        "&",
                        "#64;",
                        "!",
                        "<!-- triage:comment -->",
                        "{noformat}",
                        "SHOP",
                        "GH",
                        "-",
                        "\0",
                        "\u0001",
                        "https:",
                        "/issues/")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "16", tries = 3_000)
    void noValueMentionsLinksOrRunsAnythingInAnyPlaceOfATemplate(
            @ForAll Markup markup, @ForAll("hostile") String one, @ForAll("hostile") String other) {
        for (String before : List.of("", "Text ", "@", "#", "\n", "SHOP-")) {
            String body = body(markup, before + markup.inert(one) + " " + markup.inert(other));
            String shown =
                    markup == Markup.PLAIN ? body : body.replace("&#92;", "\0").replaceAll("\\\\(\\p{Punct})", "$1");

            assertThat(shown)
                    .doesNotContainPattern(
                            "@\\w|[#!&]\\d|\\[~|(SHOP|GH)-\\d|://|/issues/\\d|(?m)^\\s*/|\r|\u0001|<!--");
            String unescaped = body.replaceAll("\\\\.", "");
            assertThat(markup == Markup.MARKDOWN && unescaped.contains("`")).isFalse();
            assertThat(markup == Markup.WIKI && unescaped.contains("{")).isFalse();
        }
    }

    @Test
    void aCommentIsSignedAtItsEndAndABlankOneIsNone() {
        for (Markup markup : Markup.values()) {
            assertThat(Markup.isSigned(markup.comment("Hello") + "\r\n")).isTrue();
            assertThat(Markup.isSigned(markup.comment("Hello") + "\nI disagree."))
                    .isFalse();
            assertThat(markup.comment(" \n" + markup.inert("\0"))).isEmpty();
        }
    }

    @Test
    void aLongCommentIsCutBetweenCharacters() {
        assertThat(body(Markup.PLAIN, "x".repeat(30_000))).hasSize(30_000);
        assertThat(body(Markup.PLAIN, "x".repeat(29_999) + "\uD83D\uDE00")).isEqualTo("x".repeat(29_999) + " ...");
    }
}
