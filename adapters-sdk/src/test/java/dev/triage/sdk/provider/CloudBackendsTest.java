package dev.triage.sdk.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Provider;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendContract;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.StubGateway;
import dev.triage.sdk.messages.MessagesBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each cloud against the stand-in, always with a fixed made-up credential, so that no credential chain runs. */
class CloudBackendsTest {
    abstract static class CloudContract extends BackendContract {
        abstract Provider provider();

        abstract Map<String, String> login();

        @Override
        protected Backend open(BackendSettings direct) {
            return open(direct, login());
        }

        Backend open(BackendSettings direct, Map<String, String> login) {
            Map<String, String> environment = new HashMap<>(login);
            environment.put(
                    "ANTHROPIC_" + provider() + "_BASE_URL", direct.account().baseUrl());
            return backendFor(new BackendSettings(
                    direct.task(), provider().defaultModel(), new Account(provider(), environment), direct.timeout()));
        }

        Backend backendFor(BackendSettings settings) {
            return new MessagesBackend(settings, Map.of());
        }

        @Override
        protected Map<String, String> ownVerdicts() {
            return Map.of("blank", "invalid_output");
        }

        String verdictFrom(StubGateway cloud, Map<String, String> login) {
            try (Backend behind = open(settings(Task.BUILT_IN, cloud.url()), login)) {
                return verdict(Task.BUILT_IN, behind.call(report("cloud", "ok")));
            }
        }
    }

    @Nested
    class OnBedrock extends CloudContract {
        @Override
        Provider provider() {
            return Provider.BEDROCK;
        }

        @Override
        Map<String, String> login() {
            return Map.of("AWS_REGION", "us-east-1", "AWS_BEARER_TOKEN_BEDROCK", KEY);
        }

        @ParameterizedTest
        @CsvSource({
            "400, ServiceQuotaExceededException, rate_limited",
            "403, ExpiredTokenException, auth",
            "408, ModelTimeoutException, unavailable",
            "424, ModelErrorException, unavailable"
        })
        void anAccessKeySignsTheRequestAndAnErrorIsReadFromItsHeader(int status, String type, String kind)
                throws IOException {
            try (StubGateway cloud = new StubGateway(status, "{\"message\":\"No.\"}", "x-amzn-errortype", type)) {
                assertThat(verdictFrom(
                                cloud,
                                Map.of(
                                        "AWS_REGION",
                                        "eu-west-1",
                                        "AWS_ACCESS_KEY_ID",
                                        "MADEUP",
                                        "AWS_SECRET_ACCESS_KEY",
                                        KEY)))
                        .isEqualTo(kind);
                assertThat(cloud.received.get(0).uri()).hasToString("/model/global.anthropic.claude-haiku-5-5/invoke");
                assertThat(cloud.received.get(0).headers().getFirst("Authorization"))
                        .startsWith("AWS4-HMAC-SHA256 Credential=MADEUP/")
                        .contains("/eu-west-1/bedrock/");
            }
        }

        /** Without these, AWS's chain silently passes over a service account's role. */
        @ParameterizedTest
        @ValueSource(
                strings = {
                    "services.sts.StsClient",
                    "services.sso.SsoClient",
                    "http.urlconnection.UrlConnectionHttpClient"
                })
        void theModulesThatAssumeARoleAreThere(String name) {
            assertThat(getClass().getResource("/software/amazon/awssdk/" + name.replace('.', '/') + ".class"))
                    .isNotNull();
        }
    }

    @Nested
    class OnVertex extends CloudContract {
        @Override
        Provider provider() {
            return Provider.VERTEX;
        }

        @Override
        Map<String, String> login() {
            return Map.of("ANTHROPIC_VERTEX_PROJECT_ID", "made-up", "CLOUDSDK_AUTH_ACCESS_TOKEN", KEY);
        }

        @ParameterizedTest
        @CsvSource({
            "Permission denied on the project, auth",
            "Policy forbids models/claude-haiku-5-5:structured_outputs, rejected"
        })
        void anErrorInAnArrayIsRead(String message, String kind) throws IOException {
            try (StubGateway cloud = new StubGateway(
                    403,
                    "[{\"error\":{\"code\":403,\"message\":\"" + message + "\",\"status\":\"PERMISSION_DENIED\"}}]")) {
                assertThat(verdictFrom(cloud, login())).isEqualTo(kind);
                assertThat(cloud.received.get(0).headers().get("Authorization")).containsExactly("Bearer " + KEY);
            }
        }
    }

    @Nested
    class OnFoundry extends CloudContract {
        @Override
        Provider provider() {
            return Provider.FOUNDRY;
        }

        @Override
        Map<String, String> login() {
            return Map.of("ANTHROPIC_FOUNDRY_API_KEY", KEY);
        }

        @Test
        void aServiceAccountsTokenIsTradedAndTheResultIsKeptAndHidden(@TempDir Path folder) throws IOException {
            try (StubGateway entra = new StubGateway(200, "{\"access_token\":\"issued-token\",\"expires_in\":3600}");
                    StubGateway cloud = new StubGateway(500, "Who is issued-token?");
                    Backend behind = open(
                            settings(Task.BUILT_IN, cloud.url()),
                            application(
                                    entra,
                                    "AZURE_FEDERATED_TOKEN_FILE",
                                    Files.writeString(folder.resolve("token"), "from-kubernetes\n")
                                            .toString()))) {
                behind.call(Request.PROBE);
                assertThat(behind.call(Request.PROBE).toString()).contains("Who is [API key]?");
                assertThat(cloud.received.get(1).headers().get("Authorization")).containsExactly("Bearer issued-token");
                assertThat(entra.received).singleElement().satisfies(login -> {
                    assertThat(login.uri()).hasToString("/tenant/oauth2/v2.0/token");
                    assertThat(login.body()).contains("client_id=client", "client_assertion=from-kubernetes");
                });
            }
        }

        @ParameterizedTest
        @CsvSource({"401, auth", "503, unavailable"})
        void aLoginThatIsRefusedHaltsAndOneThatIsDownIsAnOutage(int status, String kind) throws IOException {
            try (StubGateway entra = new StubGateway(status, "{\"error_description\":\"The secret has expired\"}");
                    StubGateway cloud = new StubGateway(200, "{}")) {
                assertThat(verdictFrom(cloud, application(entra, "AZURE_CLIENT_SECRET", KEY)))
                        .isEqualTo(kind);
                assertThat(cloud.received).isEmpty();
            }
        }

        @Test
        void withNoCredentialItSaysWhichItTakes() {
            assertThatThrownBy(() -> open(settings(Task.BUILT_IN, api.url()), Map.of()))
                    .isInstanceOf(InvalidInput.class)
                    .hasMessageContaining("ANTHROPIC_FOUNDRY_API_KEY");
        }

        private Map<String, String> application(StubGateway entra, String proof, String value) {
            return Map.of(
                    "AZURE_AUTHORITY_HOST",
                    entra.url(),
                    "AZURE_TENANT_ID",
                    "tenant",
                    "AZURE_CLIENT_ID",
                    "client",
                    proof,
                    value);
        }
    }

    @Test
    void theExecutableGetsOnlyItsOwnCloudsVariablesAndFiles(@TempDir Path home) throws IOException {
        Path file = Files.createFile(Files.createDirectory(home.resolve(".aws")).resolve("config"));
        Map<String, String> environment = Map.of(
                "HOME",
                home.toString(),
                "AWS_REGION",
                "us-east-1",
                "AZURE_CLIENT_SECRET",
                "other",
                "ANTHROPIC_API_KEY",
                "other");
        assertThat(ExecutableLogin.variables(new Account(Provider.BEDROCK, environment), environment))
                .isEqualTo(Map.of(
                        "CLAUDE_CODE_USE_BEDROCK", "1", "AWS_REGION", "us-east-1", "AWS_CONFIG_FILE", file.toString()));
    }
}
