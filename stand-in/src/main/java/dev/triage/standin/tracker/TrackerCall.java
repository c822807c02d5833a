package dev.triage.standin.tracker;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** One request to a tracker's stand-in, and the answer that it got. */
public final class TrackerCall {
    public final String method;
    public final String path;
    public final Map<String, String> query = new LinkedHashMap<>();
    public final JsonNode body;
    public final Map<String, String> replyHeaders = new HashMap<>();
    public int status = 404;
    public JsonNode reply = JsonMapper.shared().valueToTree(Map.of("message", "Not Found"));

    /** Set before the call is served: it is then answered as it stands, and does nothing. */
    public boolean refused;

    /** The connection is closed in place of an answer. */
    public boolean replyLost;

    private final String rawQuery;
    private Matcher route = Pattern.compile("").matcher("");

    TrackerCall(String method, String path, @Nullable String rawQuery, byte[] body) {
        this.method = method;
        this.path = path;
        this.rawQuery = rawQuery == null ? "" : rawQuery;
        this.body = JsonMapper.shared().readTree(body);
        for (String pair : this.rawQuery.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                query.put(parts[0], decoded(parts[1]));
            }
        }
    }

    public boolean isWrite() {
        return !method.equals("GET");
    }

    /** Names and values alternate in the headers. */
    public void refuse(int status, String message, String... headers) {
        answer(status, Map.of("message", message));
        refused = true;
        for (int i = 0; i < headers.length; i += 2) {
            replyHeaders.put(headers[i], headers[i + 1]);
        }
    }

    /** Matches the method, a space, and the path after the prefix. */
    boolean is(String prefix, String pattern) {
        route = Pattern.compile(pattern)
                .matcher(method + " " + (path.startsWith(prefix) ? path.substring(prefix.length()) : "?"));
        return route.matches();
    }

    String part(int group) {
        return decoded(route.group(group));
    }

    int number(String name, int byDefault) {
        return Integer.parseInt(query.getOrDefault(name, "" + byDefault));
    }

    void answer(int status, @Nullable Object value) {
        this.status = status;
        this.reply =
                value == null ? MissingNode.getInstance() : JsonMapper.shared().valueToTree(value);
    }

    /** A numbered page. Its link names another host, as behind a badly set proxy, and only the query is of use. */
    <T> List<T> page(List<T> all, int size) {
        int page = number("page", 1);
        if (page * size < all.size()) {
            String next = rawQuery.replaceFirst("&page=\\d+", "") + "&page=" + (page + 1);
            replyHeaders.put("Link", "<http://localhost:1" + path + "?" + next + ">; rel=\"next\"");
        }
        return slice(all, (page - 1) * size, size);
    }

    static <T> List<T> slice(List<T> all, int start, int size) {
        return all.subList(Math.min(start, all.size()), Math.min(start + size, all.size()));
    }

    /** A JSON object from names and values in turn. */
    static Map<String, @Nullable Object> object(@Nullable Object... members) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            object.put(String.valueOf(members[i]), members[i + 1]);
        }
        return object;
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text, StandardCharsets.UTF_8);
    }

    @Override
    public String toString() {
        return method + " " + path + (rawQuery.isEmpty() ? "" : "?" + rawQuery);
    }
}
