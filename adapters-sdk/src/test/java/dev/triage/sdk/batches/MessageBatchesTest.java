package dev.triage.sdk.batches;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.Ending;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.BatchCallFailed;
import dev.triage.ports.Batches;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.Gateway;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a gateway, or an API of the future, may answer. The job's own tests cover the ordinary ways. */
class MessageBatchesTest {
    private static final String KEY = "sk-ant-made-up-for-tests";

    @ParameterizedTest
    @CsvSource({"400, true", "429, true", "500, false", "503, false", "200, false"})
    void aCreateIsSentOnceAndOnlyARefusalIsKnownToHaveDoneNothing(int status, boolean didNothing) throws IOException {
        try (Gateway gateway = new Gateway(status, "<html>" + KEY, "retry-after", "0");
                Batches api = at(gateway.url())) {
            assertThatThrownBy(() -> api.create(List.of(api.item("a", Request.PROBE))))
                    .isInstanceOfSatisfying(
                            BatchCallFailed.class,
                            failed -> assertThat(failed.didNothing()).isEqualTo(didNothing))
                    .hasMessageNotContaining(KEY);
            assertThat(gateway.received).hasSize(1);
        }
    }

    @Test
    void aGatewaysOwn404DoesNotSayThatABatchIsGone() throws IOException {
        try (Gateway gateway = new Gateway(404, "Not found");
                Batches api = at(gateway.url())) {
            assertThatThrownBy(() -> api.find("msgbatch_1")).isInstanceOf(BatchCallFailed.class);
            assertThatThrownBy(() -> api.results("msgbatch_1")).isInstanceOf(BatchCallFailed.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<html>Sign in</html>", "{}", "{\"data\":[{\"id\":\"x\",\"created_at\":\"soon\"}]}"})
    void aListThatCannotBeReadIsNotAnEmptyOne(String body) throws IOException {
        try (Gateway gateway = new Gateway(200, body);
                Batches api = at(gateway.url())) {
            assertThatThrownBy(() -> api.newestFirst().toList()).isInstanceOf(BatchCallFailed.class);
        }
    }

    @Test
    void aDamagedLineHoldsUpNoOtherAndAnUnknownResultIsNoSuccess() throws IOException {
        String body = "{\"custom_id\":\"a\",\"res\n{\"custom_id\":\"b\",\"result\":{\"type\":\"new\",\"echo\":\"" + KEY
                + "\"}}\n";
        try (Gateway gateway = new Gateway(200, body);
                Batches api = at(gateway.url());
                Batches.Results results = api.results("msgbatch_1").orElseThrow()) {
            Batches.Result result = requireNonNull(results.next());

            assertThat(result.customId()).isEqualTo("b");
            assertThat(result.reply().ending())
                    .isInstanceOf(Ending.ApiError.class)
                    .asString()
                    .doesNotContain(KEY);
            assertThat(result.reply().usage()).isNull();
            assertThatThrownBy(results::next).isInstanceOf(BatchCallFailed.class);
        }
    }

    private static Batches at(String url) {
        return new MessageBatches(
                new BackendSettings(Task.BUILT_IN, "claude-haiku-5-5", KEY, url, Duration.ofSeconds(20)), Map.of());
    }
}
