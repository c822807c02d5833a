package dev.triage.standin;

import java.util.Map;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What to send for one request, and how. */
record StandInResponse(int status, ObjectNode body, Map<String, String> headers, Delivery delivery) {
    static final JsonMapper JSON = new JsonMapper();

    enum Delivery {
        WHOLE,
        SLOW,
        CUT,
        NEVER
    }
}
