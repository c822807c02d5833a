package dev.triage.files.record;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.TextNormalizer;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeVisitor;

/** The readable text of HTML, with its lines, list items and link targets. */
public final class HtmlToText {
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)</(?:p|div|span|li|a|b|i|em|strong|pre|tt|td|h\\d)>|<br ?/?>|<img |&(?:nbsp|lt|amp|quot);");

    private static final Pattern ENTITY = Pattern.compile("&(?:[a-zA-Z]{2,8}|#\\d{1,7}|#x\\p{XDigit}{1,6});");

    /** An escaped text has none of these left, so a text with one is about entities, or is HTML. */
    private static final Pattern NOT_ESCAPED = Pattern.compile("[<>`]|&(?![#\\w]{2,8};)");

    private HtmlToText() {}

    /** Undoes a table's HTML escaping. Azure DevOps' fields are left to the rules, which read them as HTML. */
    static SourceRecord withEntitiesDecoded(SourceRecord record) {
        if (record.fields().stream().noneMatch(HtmlToText::isEscaped)
                || record.get("work item type")
                        .or(() -> record.get("System.WorkItemType"))
                        .isPresent()) {
            return record;
        }
        return record.withFields(record.fields().stream()
                .map(field ->
                        isEscaped(field) ? new RecordField(field.name(), decoded(field.value()), field.use()) : field)
                .toList());
    }

    private static boolean isEscaped(RecordField field) {
        String value = field.value();
        return value.indexOf('&') >= 0
                && ENTITY.matcher(value).find()
                && !NOT_ESCAPED.matcher(value).find();
    }

    private static String decoded(String text) {
        return Parser.unescapeEntities(text.replace("&nbsp;", " "), true);
    }

    /** For fields that are HTML as a rule, but plain text where someone typed them into a spreadsheet. */
    public static String textIfMarkedUp(String field) {
        return MARKUP.matcher(field).find() ? text(field) : field;
    }

    public static String text(String html) {
        if (html.length() > ReportText.MAX_LENGTH) {
            return html; // Refused for its size in any case, and its tree would be many times larger.
        }
        TextCollector writer = new TextCollector();
        Jsoup.parse(html).body().traverse(writer);
        return TextNormalizer.normalize(writer.text.toString());
    }

    private static final class TextCollector implements NodeVisitor {
        private final StringBuilder text = new StringBuilder();
        private int preformatted;

        @Override
        public void head(Node node, int depth) {
            if (node instanceof TextNode words) {
                String flowing = atLineStart() ? words.text().stripLeading() : words.text();
                text.append(preformatted > 0 ? words.getWholeText() : flowing);
            } else if (node instanceof Element element) {
                switch (element.normalName()) {
                    case "br" -> text.append('\n');
                    case "td", "th" -> text.append(atLineStart() ? "" : " | ");
                    case "img" -> text.append("[image]");
                    default -> breakAround(element);
                }
                text.append(element.nameIs("li") ? "- " : "");
                preformatted += element.nameIs("pre") ? 1 : 0;
            }
        }

        @Override
        public void tail(Node node, int depth) {
            if (node instanceof Element element && !element.nameIs("td") && !element.nameIs("th")) {
                String target = element.attr("href");
                boolean person = element.hasClass("user-hover");
                if (target.startsWith("http") && !person && !element.ownText().equals(target)) {
                    text.append(" (").append(target).append(')');
                }
                preformatted -= element.nameIs("pre") ? 1 : 0;
                breakAround(element);
            }
        }

        private void breakAround(Element element) {
            if (element.isBlock() && !element.nameIs("br") && !atLineStart()) {
                text.append('\n');
            }
        }

        private boolean atLineStart() {
            return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
        }
    }
}
