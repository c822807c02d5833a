package dev.triage.domain.classify;

import java.util.ArrayList;
import java.util.List;

/** Finds what may be JSON objects in a text, such as one in a code fence or after a sentence. */
final class EmbeddedObjects {
    private EmbeddedObjects() {}

    /** The outermost pairs of braces, with what they hold. */
    static List<String> in(String text) {
        List<String> found = new ArrayList<>();
        int depth = 0;
        int start = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (inString) {
                inString = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else if (c == '{' && depth++ == 0) {
                start = i;
            } else if (depth > 0 && c == '"') {
                inString = true;
            } else if (depth > 0 && c == '}' && --depth == 0) {
                found.add(text.substring(start, i + 1));
            }
        }
        // An object that is left open may be the real answer.
        return depth == 0 ? found : List.of();
    }
}
