package dev.triage.domain.tracker;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The readable text of Jira's document trees (Atlassian Document Format). */
public final class JiraDocumentText {
    private JiraDocumentText() {}

    public static boolean isDocument(Map<?, ?> object) {
        return "doc".equals(object.get("type")) && object.get("content") instanceof List;
    }

    public static String text(Map<?, ?> node) {
        Map<?, ?> attributes = node.get("attrs") instanceof Map<?, ?> map ? map : Map.of();
        return switch (string(node, "type")) {
            case "text" -> string(node, "text") + linkTarget(node);
            case "hardBreak" -> "\n";
            case "mention" -> "@someone";
            case "media", "mediaInline" -> "[attachment]";
            case "emoji" -> string(attributes, attributes.containsKey("text") ? "text" : "shortName");
            case "status" -> string(attributes, "text");
            case "inlineCard", "blockCard", "embedCard" -> string(attributes, "url");
            case "date" -> date(string(attributes, "timestamp"));
            case "paragraph", "heading" -> children(node, "");
            case "codeBlock" -> "```\n" + children(node, "") + "\n```";
            case "listItem" -> "- " + children(node, "\n");
            case "taskItem", "decisionItem" -> "- " + children(node, "");
            case "tableRow" -> children(node, " | ");
            case "expand", "nestedExpand" -> string(attributes, "title") + "\n" + children(node, "\n");
            case "doc" -> children(node, "\n\n");
            default -> children(node, "\n");
        };
    }

    private static String children(Map<?, ?> node, String separator) {
        return objects(node, "content").map(JiraDocumentText::text).collect(Collectors.joining(separator));
    }

    private static String linkTarget(Map<?, ?> node) {
        return objects(node, "marks")
                .map(mark -> mark.get("attrs") instanceof Map<?, ?> attributes ? string(attributes, "href") : "")
                .filter(target -> !target.isEmpty() && !target.equals(node.get("text")))
                .map(target -> " (" + target + ")")
                .collect(Collectors.joining());
    }

    private static String date(String millis) {
        return millis.matches("\\d{1,13}")
                ? Instant.ofEpochMilli(Long.parseLong(millis)).toString().substring(0, 10)
                : millis;
    }

    private static Stream<Map<?, ?>> objects(Map<?, ?> node, String name) {
        List<?> items = node.get(name) instanceof List<?> list ? list : List.of();
        return items.stream().filter(Map.class::isInstance).map(item -> (Map<?, ?>) item);
    }

    private static String string(Map<?, ?> node, String name) {
        return node.get(name) instanceof String text ? text : "";
    }
}
