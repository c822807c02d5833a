package dev.triage.files.tree;

import dev.triage.domain.intake.RecordField;
import dev.triage.files.record.HtmlToText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Gives the reports in Jira's and Bugzilla's XML the shape that they have in JSON. */
final class XmlDialects {
    private static final Pattern KEYED_TITLE = Pattern.compile("(?s)\\s*+\\[([A-Z]\\w*+-\\d++)] ?(.*)");

    private XmlDialects() {}

    /** The address is that of Bugzilla's site, if the file gives it. */
    static Map<?, ?> usual(Map<?, ?> element, String root, String address) {
        Map<Object, Object> report = new LinkedHashMap<>(element);
        if (root.equals("bugzilla")) {
            bugzilla(report, address);
        } else if (root.equals("rss")) {
            jira(report);
        }
        return report;
    }

    private static void bugzilla(Map<Object, Object> bug, String address) {
        List<Map<?, ?>> comments = objects(bug.remove("long_desc"));
        bug.put(
                "comments",
                comments.stream()
                        .map(comment -> Map.of(
                                "text",
                                text(comment.get("thetext")),
                                "creator",
                                text(comment.get("who")),
                                "isprivate",
                                text(comment.get("isprivate"))))
                        .toList());
        bug.put("groups", text(bug.remove("group")));
        bug.put("updated", text(bug.remove("delta_ts")));
        bug.put("web_url", address.isEmpty() ? "" : address + "show_bug.cgi?id=" + text(bug.get("bug_id")));
    }

    private static void jira(Map<Object, Object> item) {
        Matcher keyed = KEYED_TITLE.matcher(text(item.get("title")));
        if (item.containsKey("summary")) {
            item.remove("title");
        } else if (keyed.matches()) {
            item.put("key", keyed.group(1));
            item.put("title", keyed.group(2));
            feedFields(item);
        }
        item.computeIfPresent("description", (name, html) -> plain(html));
        item.computeIfPresent("environment", (name, html) -> plain(html));
        item.computeIfPresent(
                "labels", (name, labels) -> labels instanceof Map<?, ?> each ? List.copyOf(each.values()) : labels);
        if (item.get("comments") instanceof Map<?, ?> comments) {
            item.put(
                    "comments",
                    objects(comments.get("comment")).stream()
                            .map(comment -> {
                                Map<Object, Object> copy = new LinkedHashMap<>(comment);
                                copy.put("body", plain(comment.get("body")));
                                return copy;
                            })
                            .toList());
        }
        if (item.remove("customfields") instanceof Map<?, ?> custom) {
            for (Map<?, ?> field : objects(custom.get("customfield"))) {
                if (field.get("customfieldvalues") instanceof Map<?, ?> values) {
                    item.merge(text(field.get("customfieldname")), plain(values.get("customfieldvalue")), List::of);
                }
            }
        }
    }

    /** Jira's feed has a page of HTML for a description: labels with their values, and the real one under a heading. */
    private static void feedFields(Map<Object, Object> item) {
        Document page = Jsoup.parse(text(item.get("description")));
        if (page.select("td:matches(^\\s*(?:Status|Priority|Reporter):)").isEmpty()
                && page.getElementById("descriptionArea") == null) {
            return;
        }
        Element description = page.getElementById("descriptionArea");
        for (Element label : page.select("td > b, td > font > b, th")) {
            Element cell = Objects.requireNonNullElse(label.closest("td, th"), label);
            Element value = cell.nextElementSibling();
            Element row = cell.parent();
            if (label.text().endsWith(":") && value != null) {
                item.putIfAbsent(label.text().replace(":", ""), HtmlToText.text(value.html()));
            } else if (description == null && row != null && label.text().equals("Description")) {
                description = row.nextElementSibling();
            }
        }
        item.put("description", description == null ? "" : description.html() + "<br>");
    }

    private static String plain(@Nullable Object html) {
        return HtmlToText.textIfMarkedUp(text(html));
    }

    private static String text(@Nullable Object value) {
        return value == null
                ? ""
                : String.join(
                        "\n",
                        JsonFlattener.flat(value).stream()
                                .map(RecordField::value)
                                .toList());
    }

    private static List<Map<?, ?>> objects(@Nullable Object value) {
        return value == null ? List.of() : RecordSearch.objectsIn(value);
    }
}
