package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triage.app.Workspace;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The main job through clouds and gateways, with fixed made-up credentials. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProviderTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @ParameterizedTest
    @CsvSource({
        "bedrock, messages, , global, 10",
        "bedrock, messages, eu.anthropic.claude-haiku-5-5, global, 11",
        "vertex, messages, , global, 10",
        "vertex, messages, , europe-west1, 11",
        "foundry, messages, , global, 10",
        "foundry, agent, , global, 10"
    })
    void aCloudNeedsNoAnthropicKeyAndItsRegionSetsThePrice(
            String provider, String backend, String model, String region, String tenths) {
        user.env.keySet().removeIf(name -> name.startsWith("ANTHROPIC_"));
        user.env.putAll(Map.of(
                "ANTHROPIC_" + provider.toUpperCase(Locale.ROOT) + "_BASE_URL",
                user.api.url(),
                "AWS_REGION",
                "eu-west-1",
                "AWS_BEARER_TOKEN_BEDROCK",
                "made-up",
                "CLOUD_ML_REGION",
                region,
                "ANTHROPIC_VERTEX_PROJECT_ID",
                "made-up",
                "CLOUDSDK_AUTH_ACCESS_TOKEN",
                "made-up",
                "ANTHROPIC_FOUNDRY_API_KEY",
                "made-up",
                "TRIAGE_PROVIDER",
                provider));
        if (model != null) {
            user.env.put("TRIAGE_MODEL", model);
        }
        use(backend);

        user.triage("run", user.reports("a", "b:refusal")).exits(1);
        assertThat(
                        user.sql(
                                "SELECT CAST(cost_usd * 10000000 / (input_tokens * 0.1 + output_tokens * 0.5) AS INTEGER) FROM audit_attempts WHERE ok"))
                .containsExactly(tenths);

        user.api.fault("401", 0);
        assertThat(user.triage("run", user.reports("c")).exits(3).err()).contains("Halted (auth)");
    }

    @Test
    void aCloudHasNoMessageBatches() {
        assertThat(user.triage("run", user.reports("a"), "--provider", "foundry", "--backend", "batches")
                        .exits(2)
                        .err())
                .contains("foundry has no message batches");
    }

    @ParameterizedTest
    @CsvSource({
        "messages, ANTHROPIC_API_KEY, secret-12345, x-api-key, secret-12345",
        "messages, ANTHROPIC_AUTH_TOKEN, secret-12345, Authorization, Bearer secret-12345",
        "messages, ANTHROPIC_CUSTOM_HEADERS, Authorization: Basic c2VjcmV0, Authorization, Basic c2VjcmV0",
        "agent, ANTHROPIC_API_KEY, secret-12345, Authorization, Bearer secret-12345",
        "agent, ANTHROPIC_AUTH_TOKEN, secret-12345, Authorization, Bearer secret-12345",
        "agent, ANTHROPIC_CUSTOM_HEADERS, X-Gateway-Key: secret-12345, X-Gateway-Key, secret-12345"
    })
    void aGatewayGetsTheLoginInTheFormThatItWants(
            String backend, String variable, String value, String header, String wanted) {
        user.env.remove("ANTHROPIC_API_KEY");
        user.env.put(variable, value);
        user.api.requireHeader(header, wanted);
        use(backend);
        user.triage("check").exits(0);
    }

    @Test
    void aMalformedHeaderIsNamedByItsLineAndNotQuoted() {
        user.env.put("ANTHROPIC_CUSTOM_HEADERS", "X-Team: qa\nsecret-12345");
        assertThat(user.triage("check").exits(2).err())
                .contains("Line 2 of ANTHROPIC_CUSTOM_HEADERS")
                .doesNotContain("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"output_config.format", "output_config"})
    void whereStructuredOutputsAreRefusedTheValueIsAToolCallAndIsStillValidated(String field) {
        user.api.refuseField(field);
        assertThat(user.triage("check").exits(0).out()).contains("tool call");
        assertThat(user.triage("run", user.reports("a"), "--backend", "batches", "--db", "other")
                        .exits(3)
                        .err())
                .contains("Halted (setup)");

        assertThat(user.triage("run", user.reports("a", "b:blank", "c", "d:400"), "--tries", "1")
                        .exits(1)
                        .err())
                .containsOnlyOnce("asked for as a tool call");
        assertThat(user.sql("SELECT report_key, state, kind FROM audit_reports ORDER BY report_key"))
                .containsExactly("a resolved null", "b failed invalid_output", "c resolved null", "d failed rejected");
        assertThat(user.sql("SELECT resolved, retryable, failed FROM audit_runs"))
                .containsExactly("2 0 2");
    }

    private void use(String backend) {
        user.env.put("TRIAGE_BACKEND", backend);
        if (backend.equals("agent")) {
            String claude = System.getenv("CLAUDE_EXECUTABLE");
            assumeTrue(claude != null, "CLAUDE_EXECUTABLE does not name the claude executable");
            user.env.put("TRIAGE_CLAUDE", claude);
        }
    }
}
