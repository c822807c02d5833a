package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.tracker.Markup;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MustacheCommentTemplateTest {
    private static final String SIGNATURE = "\n\n<!-- triage:comment -->";

    @Test
    void listsFlagsAndObjectsFillATemplateAndOnlyALinkIsTrusted() {
        MustacheCommentTemplate template = new MustacheCommentTemplate(
                "{{tags}};{{#tags}} {{.}}{{/tags}};{{#urgent}} @oncall{{/urgent}}{{^calm}}!{{/calm}} {{app.name}} {{duplicate_of}}");
        Map<String, ?> ticket =
                Map.of("tags", List.of("*a", "b"), "urgent", true, "calm", false, "app", Map.of("name", "<i>"));

        assertThat(template.fields()).containsExactly("tags", "urgent", "calm", "app", "duplicate_of");
        assertThat(template.render(ticket, Map.of("duplicate_of", "#7"), Markup.MARKDOWN))
                .isEqualTo("\\*a, b; \\*a b; @oncall! \\<i\\> #7" + SIGNATURE);
    }

    @Test
    void aTemplateThatComesOutBlankIsNoComment() {
        assertThat(new MustacheCommentTemplate("{{#duplicate_of}}See {{.}}{{/duplicate_of}}\n")
                        .render(Map.of(), Map.of(), Markup.MARKDOWN))
                .isEmpty();
    }

    @Test
    void aBrokenTemplateIsRefused() {
        assertThatThrownBy(() -> new MustacheCommentTemplate("{{#open}}")).isInstanceOf(InvalidInput.class);
        assertThatThrownBy(() -> new MustacheCommentTemplate("{{>other}}")).hasMessageContaining("includes another");
    }
}
