package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.dialect.Dialects;
import dev.triage.standin.tracker.TrackerCall;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The vendors' own descriptions, which {@code .ci/trackers} installs. Without them, nothing is checked here. */
final class ApiDescriptions {
    static final String GITHUB_FILE = variable("TEST_GITHUB_OPENAPI", "GitHub's description");
    static final String ADF_FILE = variable("TEST_ADF_SCHEMA", "Atlassian's document schema");

    private static final Map<JsonNode, Schema> SCHEMAS = new HashMap<>();
    private static JsonNode github;
    private static Schema adf;

    private ApiDescriptions() {}

    static void checkDocument(JsonNode document) {
        if (ADF_FILE != null) {
            if (adf == null) {
                adf = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
                        .getSchema(read(ADF_FILE));
            }
            assertThat(adf.validate(document)).as("%s", document).isEmpty();
        }
    }

    /** The route, the parameters and the body of a request, and the answer unless it is a fault that the test made. */
    static void checkGitHub(TrackerCall call) {
        if (GITHUB_FILE == null) {
            return;
        }
        if (github == null) {
            github = read(GITHUB_FILE);
        }
        String path = call.path.substring("/api/v3".length());
        String route = github.path("paths").propertyNames().stream()
                .filter(it -> it.split("/").length == path.split("/").length)
                .filter(it -> path.matches(
                        it.replaceAll("\\{\\w*(number|id)}", "\\\\d+").replaceAll("\\{[^}]+}", "[^/]+")))
                .min(Comparator.comparingInt(it -> it.split("\\{", -1).length))
                .orElseThrow(() -> new AssertionError("GitHub has no route for " + call));
        JsonNode operation = github.path("paths").path(route).path(call.method.toLowerCase(Locale.ROOT));
        assertThat(operation.isObject()).as("GitHub has %s", call).isTrue();
        call.query.forEach((name, value) -> checkParameter(operation, name, value));
        if (!call.body.isMissingNode()) {
            check(operation.path("requestBody"), call.body, call);
        }
        if (call.status < 300 || (!call.refused && call.status == 404) || call.status == 410 || call.status == 301) {
            check(operation.path("responses").path("" + call.status), call.reply, call);
        }
    }

    private static void checkParameter(JsonNode operation, String name, String value) {
        List<JsonNode> declared = operation
                .path("parameters")
                .valueStream()
                .map(ApiDescriptions::resolved)
                .filter(parameter -> parameter.path("name").asString().equals(name))
                .toList();
        assertThat(declared).as("the parameter %s", name).hasSize(1);
        JsonNode typed = JsonMapper.shared().valueToTree(value.matches("\\d+") ? (Object) Long.valueOf(value) : value);
        assertThat(schema(declared.get(0).path("schema")).validate(typed))
                .as("%s=%s", name, value)
                .isEmpty();
    }

    private static void check(JsonNode message, JsonNode value, TrackerCall call) {
        JsonNode schema = resolved(message).at("/content/application~1json/schema");
        assertThat(schema.isObject())
                .as("GitHub describes %s with %d", call, call.status)
                .isTrue();
        assertThat(schema(schema).validate(value)).as("%s", call).isEmpty();
    }

    private static Schema schema(JsonNode schema) {
        return SCHEMAS.computeIfAbsent(schema, any -> {
            ObjectNode whole = JsonMapper.shared().createObjectNode().set("components", github.path("components"));
            whole.putArray("allOf").add(schema);
            return SchemaRegistry.withDefaultDialect(Dialects.getOpenApi30()).getSchema(whole);
        });
    }

    private static JsonNode resolved(JsonNode node) {
        return node.has("$ref") ? github.at(node.path("$ref").asString().substring(1)) : node;
    }

    private static JsonNode read(String file) {
        return JsonMapper.shared().readTree(Path.of(file));
    }

    private static String variable(String name, String what) {
        if (System.getenv(name) == null) {
            System.err.println("Not validating against " + what + ": " + name + " is not set (see .ci/trackers).");
        }
        return System.getenv(name);
    }
}
