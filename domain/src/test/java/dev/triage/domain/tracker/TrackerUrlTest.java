package dev.triage.domain.tracker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackerUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://github.com/Acme/Shop                      | GITHUB | https://github.com/acme/shop
            HTTP://www.GitHub.com/acme/shop.git/              | GITHUB | https://github.com/acme/shop
            github+https://github.com/acme/shop/issues?q=a#b  | GITHUB | https://github.com/acme/shop
            https://github.com/acme/issues                    | GITHUB | https://github.com/acme/issues
            github+https://git.example:8443/acme/shop         | GITHUB | github+https://git.example:8443/acme/shop
            https://gitlab.com/acme/web/shop/-/issues         | GITLAB | https://gitlab.com/acme/web/shop
            gitlab+http://[::1]:65535/acme/shop               | GITLAB | gitlab+http://[::1]:65535/acme/shop
            gitea+http://localhost:3000/git/acme/shop/issues  | GITEA  | gitea+http://localhost:3000/git/acme/shop
            https://acme.atlassian.net/browse/shop            | JIRA   | https://acme.atlassian.net/browse/SHOP
            https://acme.atlassian.net/jira/software/c/projects/SHOP/boards/1 | JIRA | https://acme.atlassian.net/browse/SHOP
            jira+https://example.org/jira/projects/SHOP/issues | JIRA  | jira+https://example.org/jira/browse/SHOP
            """)
    void anAddressHasOneSpelling(String typed, TrackerKind kind, String spelling) {
        TrackerUrl url = TrackerUrl.parse(typed);

        assertThat(url.kind()).isEqualTo(kind);
        assertThat(url).hasToString(spelling).isEqualTo(TrackerUrl.parse(spelling));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://github.com.example.org/acme/shop    | Which tracker is at github.com.example.org?
            https://notatlassian.net/browse/SHOP        | Which tracker
            https://ann:secret@github.com/acme/shop     | no user name or token
            https://github.com@example.org/acme/shop    | no user name or token
            gitea+http://localhost:65536/acme/shop      | looks like
            reports.csv                                 | looks like
            redmine+https://example.org/acme/shop       | Unknown tracker 'redmine'
            https://github.com                          | /OWNER/REPOSITORY
            https://github.com/acme/shop/issues/12      | names no project
            https://github.com/acme/..                  | names no project
            https://gitlab.com/acme/shop/-/issues/12    | /GROUP/PROJECT
            https://acme.atlassian.net/browse/SHOP-12   | /browse/KEY
            """)
    void anyOtherIsRefusedWithoutBeingQuoted(String typed, String message) {
        assertThatThrownBy(() -> TrackerUrl.parse(typed))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("secret");
    }

    @Test
    void onlyAPathWithASchemeIsAnAddress() {
        assertThat(TrackerUrl.isUrl("jira+HTTPS://x")).isTrue();
        assertThat(TrackerUrl.isUrl("exports/https://x")).isFalse();
    }

    @Test
    void aLinkIsTheTrackersOwnReference() {
        assertThat(TrackerUrl.parse("https://gitlab.com/a/b").link("7")).isEqualTo("#7");
        assertThat(TrackerUrl.parse("https://a.atlassian.net/browse/B").link("B-7"))
                .isEqualTo("B-7");
    }
}
