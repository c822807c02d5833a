package dev.triage.trackers;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.tracker.Markup;
import dev.triage.ports.out.CommentTemplate;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ticket is made inert before the template sees it, so no kind of tag can skip that. */
public final class MustacheCommentTemplate implements CommentTemplate {
    private final Template template;
    private final Set<String> fields = new LinkedHashSet<>();

    public MustacheCommentTemplate(String text) {
        try {
            this.template = Mustache.compiler()
                    .escapeHTML(false)
                    .defaultValue("")
                    .emptyStringIsFalse(true)
                    .withFormatter(MustacheCommentTemplate::format)
                    .compile(text);
            template.visit(new FieldCollector());
        } catch (MustacheException | UnsupportedOperationException e) {
            throw new InvalidInput("The comment's template cannot be used: " + e.getMessage(), e);
        }
    }

    @Override
    public Set<String> fields() {
        return fields;
    }

    @Override
    public String render(Map<String, ?> ticket, Map<String, String> links, Markup markup) {
        Map<String, Object> values = inert(ticket, markup);
        values.putAll(links);
        return markup.comment(template.execute(values));
    }

    private static Map<String, Object> inert(Map<?, ?> object, Markup markup) {
        Map<String, Object> values = new LinkedHashMap<>();
        object.forEach((name, value) -> values.put(String.valueOf(name), inertValue(value, markup)));
        return values;
    }

    private static Object inertValue(@Nullable Object value, Markup markup) {
        if (value instanceof Map<?, ?> object) {
            return inert(object, markup);
        }
        if (value instanceof List<?> items) {
            return items.stream().map(item -> inertValue(item, markup)).toList();
        }
        return value instanceof Boolean ? value : markup.inert(value == null ? "" : value.toString());
    }

    /** A list or an object that is named outside a section gives its values, with commas between them. */
    private static String format(Object value) {
        if (value instanceof Map<?, ?> object) {
            return format(List.copyOf(object.values()));
        }
        return value instanceof List<?> items
                ? items.stream().map(MustacheCommentTemplate::format).collect(Collectors.joining(", "))
                : value.toString();
    }

    private final class FieldCollector implements Mustache.Visitor {
        @Override
        public void visitText(String text) {}

        @Override
        public void visitVariable(String name) {
            fields.add(name.replaceFirst("\\..*", ""));
        }

        @Override
        public boolean visitInclude(String name) {
            throw new UnsupportedOperationException("it includes another, '" + name + "'");
        }

        @Override
        public boolean visitSection(String name) {
            visitVariable(name);
            return false;
        }

        @Override
        public boolean visitInvertedSection(String name) {
            return visitSection(name);
        }
    }
}
