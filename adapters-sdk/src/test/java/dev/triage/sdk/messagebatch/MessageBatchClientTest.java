package dev.triage.sdk.messagebatch;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.RawResponse;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallException;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.StubGateway;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a gateway, or an API of the future, may answer. The job's own tests cover the ordinary ways. */
class MessageBatchClientTest {
    private static final String KEY = "sk-ant-made-up-for-tests";

    @ParameterizedTest
    @CsvSource({"400, true", "429, true", "500, false", "503, false", "200, false"})
    void aCreateIsSentOnceAndOnlyARefusalIsKnownToHaveDoneNothing(int status, boolean didNothing) throws IOException {
        try (StubGateway gateway = new StubGateway(status, "<html>" + KEY, "retry-after", "0");
                MessageBatchApi api = at(gateway.url())) {
            MessageBatchApi.Upload upload = api.newUpload(1);
            assertThat(upload.add("a", Request.PROBE)).isTrue();
            assertThat(upload.add("b", Request.PROBE)).as("past the size").isFalse();
            assertThatThrownBy(upload::create)
                    .isInstanceOfSatisfying(
                            MessageBatchCallException.class,
                            failed -> assertThat(failed.didNothing()).isEqualTo(didNothing))
                    .hasMessageNotContaining(KEY);
            assertThat(gateway.received).hasSize(1);
        }
    }

    @Test
    void aGatewaysOwn404DoesNotSayThatABatchIsGone() throws IOException {
        try (StubGateway gateway = new StubGateway(404, "Not found");
                MessageBatchApi api = at(gateway.url())) {
            assertThatThrownBy(() -> api.find("msgbatch_1")).isInstanceOf(MessageBatchCallException.class);
            assertThatThrownBy(() -> api.results("msgbatch_1")).isInstanceOf(MessageBatchCallException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<html>Sign in</html>", "{}", "{\"data\":[{\"id\":\"x\",\"created_at\":\"soon\"}]}"})
    void aListThatCannotBeReadIsNotAnEmptyOne(String body) throws IOException {
        try (StubGateway gateway = new StubGateway(200, body);
                MessageBatchApi api = at(gateway.url())) {
            assertThatThrownBy(() -> api.newestFirst().toList()).isInstanceOf(MessageBatchCallException.class);
        }
    }

    @Test
    void aDamagedLineHoldsUpNoOtherAndAnUnknownResultIsNoSuccess() throws IOException {
        String body = "{\"custom_id\":\"a\",\"res\n{\"custom_id\":\"b\",\"result\":{\"type\":\"new\",\"echo\":\"" + KEY
                + "\"}}\n";
        try (StubGateway gateway = new StubGateway(200, body);
                MessageBatchApi api = at(gateway.url());
                MessageBatchApi.Download results = api.results("msgbatch_1").orElseThrow()) {
            MessageBatchApi.RequestResult result = requireNonNull(results.next());

            assertThat(result.customId()).isEqualTo("b");
            assertThat(result.reply().response())
                    .isInstanceOf(RawResponse.ApiError.class)
                    .asString()
                    .doesNotContain(KEY);
            assertThat(result.reply().usage()).isNull();
            assertThatThrownBy(results::next).isInstanceOf(MessageBatchCallException.class);
        }
    }

    private static MessageBatchApi at(String url) {
        return new MessageBatchClient(
                new BackendSettings(Task.BUILT_IN, "claude-haiku-5-5", KEY, url, Duration.ofSeconds(20)), Map.of());
    }
}
