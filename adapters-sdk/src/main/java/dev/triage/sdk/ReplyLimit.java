package dev.triage.sdk;

import dev.triage.domain.RawResponse;
import dev.triage.domain.Request;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How large a reply may be. No model writes so much, and a window of larger ones would fill the heap. */
public final class ReplyLimit {
    private static final int BYTES_A_TOKEN = 64;

    /** For what has no token cap of its own. */
    public static final int LARGEST = bytesFor(Request.LAST_TOKEN_CAP);

    private ReplyLimit() {}

    public static int bytesFor(int maxTokens) {
        return BYTES_A_TOKEN * Math.max(maxTokens, Request.FIRST_TOKEN_CAP);
    }

    public static RawResponse exceeded(int limit) {
        return new RawResponse.ApiError(
                null, Set.of("reply_too_large"), "the reply is over the limit of " + limit / 1_024 + " KB");
    }

    /** Null at the end. A line that is over the limit is cut to one character more than the limit. */
    public static @Nullable String readLine(BufferedReader in, int limit) throws IOException {
        StringBuilder line = new StringBuilder();
        char[] block = new char[1_024];
        while (true) {
            in.mark(block.length + 1);
            int read = in.read(block);
            if (read < 0) {
                return line.isEmpty() ? null : line.toString();
            }
            int end = 0;
            while (end < read && block[end] != '\n') {
                end++;
            }
            line.append(block, 0, Math.min(end, limit + 1 - line.length()));
            if (end < read) {
                in.reset();
                var unused = in.skip(end + 1L);
                return line.toString();
            }
        }
    }
}
