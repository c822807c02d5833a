package dev.triage.files.text;

import dev.triage.domain.intake.RecordField;
import dev.triage.files.io.UnreadableRecordException;
import dev.triage.files.tree.JsonFlattener;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.yaml.YAMLFactory;

/** The YAML between two rules at the top of a text. */
final class FrontMatterParser {
    private static final Pattern BLOCK = Pattern.compile("(?s)--- *+\n(.{1,20000}?)\n(?:---|\\.\\.\\.) *+(?:\n|$)");
    private static final Pattern TYPED_LINE = Pattern.compile("(?m)^([\\w -]{1,40}): ++([^\"'|>\\s].*)$");
    private static final Pattern LIST = Pattern.compile("\\[[^\\[\\]]*+] *+");
    private static final YAMLFactory YAML = new YAMLFactory();

    private FrontMatterParser() {}

    /** Its fields and the text after it, or nothing if what stands between the rules is just more text. */
    static List<RecordField> split(String text) {
        Matcher block = BLOCK.matcher(text);
        if (!block.lookingAt()) {
            return List.of();
        }
        try (JsonParser parser = YAML.createParser(ObjectReadContext.empty(), quoted(block.group(1)))) {
            parser.nextToken();
            JsonFlattener tree = new JsonFlattener();
            List<RecordField> fields = JsonFlattener.flat(tree.checked(tree.read(parser, 1), 1));
            fields.add(new RecordField("body", text.substring(block.end())));
            return fields;
        } catch (JacksonException | UnreadableRecordException notFrontMatter) {
            return List.of();
        }
    }

    /** People type {@code title: Crash: see #12}, which YAML would refuse, or cut short at the hash. */
    private static String quoted(String yaml) {
        return TYPED_LINE.matcher(yaml).replaceAll(line -> {
            String value = line.group(2);
            boolean risky = !LIST.matcher(value).matches()
                    && (value.contains(": ") || value.contains("#") || !Character.isLetterOrDigit(value.charAt(0)));
            return Matcher.quoteReplacement(
                    risky ? line.group(1) + ": '" + value.replace("'", "''") + "'" : line.group());
        });
    }
}
