package dev.triage.domain.masking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CredentialsTest {
    /** Each is a text and how it reads afterwards. The secrets are put together here, so that no scanner finds one. */
    static Stream<List<String>> secrets() {
        String forty = "aB3d".repeat(10);
        String begin = "-----BEGIN RSA " + "PRIVATE KEY-----\n";
        return Stream.of(
                List.of(
                        begin + "Proc-Type: 4\n" + forty + "\n" + begin.replace("BEGIN", "END") + "fails",
                        "[masked]\nfails"),
                List.of(begin + forty + "\n" + forty + "\ncut here", "[masked]\ncut here"),
                List.of("postgres://app:p@ss:1@db/shop", "postgres://app:[masked]@db/shop"),
                List.of("jdbc:x://db?user=a&password=hunter2&ssl=1", "jdbc:x://db?user=a&password=[masked]&ssl=1"),
                List.of("with password=hunter2secret, it fails", "with password=[masked], it fails"),
                List.of("export DB_PASSWORD=swordfish\nrun", "export DB_PASSWORD=[masked]\nrun"),
                List.of("DB_PASSWORD: swordfish\nrun", "DB_PASSWORD: [masked]\nrun"),
                List.of("secret: s3cr.et&!x.", "secret: [masked]."),
                List.of("api_key=abc123&page=2", "api_key=[masked]&page=2"),
                List.of("{\"clientSecret\": \"swordfish\"}", "{\"clientSecret\": \"[masked]\"}"),
                List.of("PASSWORD='correct horse' run", "PASSWORD='[masked]' run"),
                List.of("secret=" + begin + forty, "secret=[masked]"),
                List.of("api_key=Bearer " + forty, "api_key=Bearer [masked]"),
                List.of("DB_PASSWORD=my_secret", "DB_PASSWORD=[masked]"),
                List.of("(secret: hunter2)", "(secret: [masked])"),
                List.of("id AKIA" + "Q7".repeat(8) + ".", "id [masked]."),
                List.of("AWS_SECRET_ACCESS_KEY = " + forty, "AWS_SECRET_ACCESS_KEY = [masked]"),
                List.of("token=ghp_" + forty + " fails", "token=[masked] fails"),
                List.of("sk-ant-api03-" + forty, "[masked]"),
                List.of("xoxb-12-" + forty, "[masked]"),
                List.of("AIza" + forty, "[masked]"),
                List.of("eyJ" + forty + ".eyJ" + forty + "." + forty, "[masked]"),
                List.of("Authorization: Bearer " + forty, "Authorization: Bearer [masked]"));
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void aCredentialIsMaskedAndCountedOnce(List<String> example) {
        AtomicInteger count = new AtomicInteger();

        assertThat(CredentialMasker.mask(example.get(0), count::incrementAndGet))
                .isEqualTo(example.get(1));
        assertThat(count).hasValue(1);
    }

    @Test
    void aTextThatAProgramGivesIsMaskedInThePrompt() {
        assertThat(Request.of(ReportText.of("secret: hunter2", "password=swordfish9"))
                        .prompt())
                .contains("secret: [masked]", "password=[masked]")
                .doesNotContain("hunter2", "swordfish9");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://localhost:8080?mail=a@example.com and ssh://git@example.com:22/a and http://example.com:80/@a",
                "task-0123456789abcdef0123456789abcdef01 at 4b825dc642cb6eb9a060e54bf8d69288fbee4904",
                "password = getPassword(); secret=base64(x); this.password = password2; if (password==other1)",
                "connect(password=password, api_key=self.key) with password=None or PASSWORD=${DB_PASS}",
                "Wrong password: please try again. The secret: nobody knows. Password: 8 characters",
                "password: string; log(\"password=\" + given + \"!\"); password=****** secret: /run/secrets/db1",
                "Forgot password: https://example.com/reset?id=1 with max_token=4096",
                "The Bearer authentication_provider_factory ignores the password"
            })
    void ordinaryTextIsLeftAlone(String text) {
        assertThat(CredentialMasker.mask(text)).isEqualTo(text);
    }
}
