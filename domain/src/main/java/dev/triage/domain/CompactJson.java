package dev.triage.domain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Takes apart and joins JSON that is known to be valid, such as a ticket. The domain has no JSON library. */
public final class CompactJson {
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private CompactJson() {}

    /** An object's members in order, each value as JSON. */
    public static Map<String, String> members(String object) {
        List<String> parts = items(object);
        Map<String, String> members = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i += 2) {
            members.put(text(parts.get(i)), parts.get(i + 1));
        }
        return members;
    }

    /** An array's items as JSON. Of an object, it gives names and values in turn. */
    public static List<String> items(String container) {
        List<String> parts = new ArrayList<>();
        int start = 1;
        int depth = 0;
        boolean inString = false;
        for (int i = 1; i < container.length(); i++) {
            char c = container.charAt(i);
            if (c == '\\') {
                i++;
            } else if (inString || c == '"') {
                inString ^= c == '"';
            } else if (depth == 0 && ",:]}".indexOf(c) != -1) {
                parts.add(container.substring(start, i).strip());
                start = i + 1;
            } else if (c == '[' || c == '{') {
                depth++;
            } else if (c == ']' || c == '}') {
                depth--;
            }
        }
        parts.remove("");
        return parts;
    }

    public static String object(Map<String, String> members) {
        return members.entrySet().stream()
                .map(member -> quote(member.getKey()) + ":" + member.getValue())
                .collect(Collectors.joining(",", "{", "}"));
    }

    /** A string without its quotes and escapes. Any other value stays JSON. */
    public static String text(String value) {
        if (!value.startsWith("\"")) {
            return value;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < value.length() - 1; i++) {
            if (value.charAt(i) != '\\') {
                text.append(value.charAt(i));
            } else if (value.charAt(++i) == 'u') {
                text.append((char) Integer.parseInt(value, i + 1, i + 5, 16));
                i += 4;
            } else {
                text.append(ESCAPED.charAt(ESCAPES.indexOf(value.charAt(i))));
            }
        }
        return text.toString();
    }

    public static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '/' && ESCAPED.indexOf(c) != -1) {
                json.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
            } else if (c < ' ') {
                json.append("\\u%04X".formatted((int) c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }
}
