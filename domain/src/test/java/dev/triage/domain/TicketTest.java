package dev.triage.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TicketTest {
    private final Ticket ticket = Ticket.of("""
            {"title":"[a, b]","labels":["cve","a,\\"b]",3],"none":[],"owner":null,"place":{"x":[1,{"y":2}]},"n":1.5}""");

    @Test
    void fieldsAreStringsAsTheyAreAndAnythingElseAsJson() {
        assertThat(ticket.fields().keySet()).containsExactly("title", "labels", "none", "place", "n");
        assertThat(ticket.fields()).containsEntry("title", "[a, b]").containsEntry("place", "{\"x\":[1,{\"y\":2}]}");
    }

    @Test
    void aListGivesItsItemsAndATextThatLooksLikeOneDoesNot() {
        assertThat(ticket.values("labels")).containsExactly("cve", "a,\"b]", "3");
        assertThat(ticket.values("title")).containsExactly("[a, b]");
        assertThat(ticket.values("n")).containsExactly("1.5");
        assertThat(ticket.values("none")).isEmpty();
        assertThat(ticket.values("owner")).isEmpty();
    }

    @Test
    void escapesAreThoseOfJson() {
        assertThat(CompactJson.quote("a/b \"\\\n\u001f")).isEqualTo("\"a/b \\\"\\\\\\n\\u001F\"");
        assertThat(CompactJson.text("\"\\/\\u00e9x\\t\"")).isEqualTo("/éx\t");
    }

    @Property(tries = 300, seed = "1")
    void anyTextSurvivesAsANameAndAsAnItem(@ForAll String name, @ForAll String item) {
        String quoted = CompactJson.quote(item);
        Ticket joined = Ticket.of(CompactJson.object(Map.of(name, "[" + quoted + "," + quoted + "]")));
        assertThat(joined.values(name)).isEqualTo(List.of(item, item));
    }

    @Test
    void aValueMatchesTheFieldOrAnyOfItsItems() {
        assertThat(List.of(
                        ticket.has("labels", "CVE"),
                        ticket.has("none", "[]"),
                        ticket.has("none", ""),
                        ticket.has("owner", "")))
                .containsOnly(true);
        assertThat(List.of(
                        ticket.has("labels", "cv"),
                        ticket.has("labels", ""),
                        ticket.has("title", "a"),
                        ticket.has("owner", "x")))
                .containsOnly(false);
    }

    @Test
    void aFieldKeepsItsPlaceWhenItIsChanged() {
        assertThat(Ticket.of("{\"a\":1,\"b\":2}")
                        .with("c", "[]")
                        .with("a", "null")
                        .with("b", null)
                        .json())
                .isEqualTo("{\"a\":null,\"c\":[]}");
    }
}
