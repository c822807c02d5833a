package dev.triage.domain.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JiraDocumentTextTest {
    private static Map<?, ?> node(String type, Object... content) {
        return Map.of("type", type, "content", List.of(content));
    }

    private static Map<?, ?> leaf(String type, String attribute, String value) {
        return Map.of("type", type, "attrs", Map.of(attribute, value));
    }

    private static Map<?, ?> text(String text, Object... marks) {
        return Map.of("type", "text", "text", text, "marks", List.of(marks));
    }

    @Test
    void blocksKeepTheirShape() {
        Map<?, ?> document = node(
                "doc",
                node("heading", text("A"), node("hardBreak"), text("B"), "no node"),
                node("codeBlock", text("x")),
                node("bulletList", node("listItem", text("one")), node("taskItem", text("two"))),
                node("tableRow", text("a"), text("b")),
                leaf("expand", "title", "More"));

        assertThat(JiraDocumentText.text(document)).isEqualTo("A\nB\n\n```\nx\n```\n\n- one\n- two\n\na | b\n\nMore\n");
        assertThat(JiraDocumentText.isDocument(document)).isTrue();
        assertThat(JiraDocumentText.isDocument(node("paragraph"))).isFalse();
        assertThat(JiraDocumentText.isDocument(Map.of("type", "doc"))).isFalse();
    }

    @Test
    void inlineNodesBecomeWordsAndNameNobody() {
        assertThat(List.of(
                        leaf("mention", "text", "@Ann"),
                        node("media"),
                        leaf("emoji", "text", "!"),
                        leaf("emoji", "shortName", ":x:"),
                        leaf("status", "text", "DONE"),
                        leaf("inlineCard", "url", "u"),
                        leaf("date", "timestamp", "86400000"),
                        leaf("date", "timestamp", "soon"),
                        text("here", leaf("link", "href", "u"), node("strong")),
                        text("u", leaf("link", "href", "u"))))
                .extracting(JiraDocumentText::text)
                .containsExactly(
                        "@someone", "[attachment]", "!", ":x:", "DONE", "u", "1970-01-02", "soon", "here (u)", "u");
    }
}
