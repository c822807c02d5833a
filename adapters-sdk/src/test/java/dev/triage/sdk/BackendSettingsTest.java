package dev.triage.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.sdk.provider.Account;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackendSettingsTest {
    @Test
    void whiteSpaceAroundAKeyOrAnAddressIsDroppedAndTheKeyIsNeverShown() {
        BackendSettings settings = settings(" secret-key\r\n", "http://my_gateway:8080/claude \n");
        assertThat(settings.account().variable(Account.API_KEY)).contains("secret-key");
        assertThat(settings.toString())
                .contains("at http://my_gateway:8080/claude,")
                .doesNotContain("secret");
        assertThat(settings("secret-key", " ").account().baseUrl()).isNull();
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"\n", "secret\nkey", "Bearer secret", "\u201csecret\u201d"})
    void aDamagedKeyIsRefusedWithoutBeingQuoted(String key) {
        assertThatThrownBy(() -> settings(key, null))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith("ANTHROPIC_API_KEY")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost:80",
                "ftp://a",
                "http://",
                "http://a b",
                "http://a:99999",
                "http://me:secret@a",
                "https://a/?key=secret"
            })
    void aBadAddressIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> settings("key", url))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith("ANTHROPIC_BASE_URL")
                .hasMessageNotContaining("secret");
    }

    private static BackendSettings settings(String key, String url) {
        return new BackendSettings(Task.BUILT_IN, "claude-haiku-5-5", key, url, Duration.ofMinutes(4));
    }

    @Test
    void onlyTheDefaultTimeoutFollowsTheTokenCap() {
        BackendSettings byDefault = new BackendSettings(Task.BUILT_IN, "m", "key", null, null);
        assertThat(byDefault.timeoutFor(4_096)).hasMinutes(4);
        assertThat(byDefault.timeoutFor(65_536)).isGreaterThan(Duration.ofMinutes(34));
        assertThat(new BackendSettings(Task.BUILT_IN, "m", "key", null, Duration.ofMinutes(1)).timeoutFor(65_536))
                .hasMinutes(1);
    }
}
