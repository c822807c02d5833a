package dev.triage.db.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import java.net.URLEncoder;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            jdbc:postgresql://db/t?user=me&password=s3cret&sslmode=require jdbc:postgresql://db/t?user=me&sslmode=require s3cret
            jdbc:postgresql://a:1,[::1]:2/t?user=me@corp&PASSWORD=p%40ss jdbc:postgresql://a:1,[::1]:2/t?user=me@corp p@ss
            postgres://me:p@s/s?+x@db:5432/t jdbc:postgresql://db:5432/t?user=me p@s/s?+x
            postgresql://me:100%@db jdbc:postgresql://db/?user=me 100%
            """)
    void thePasswordIsTakenOutOfTheUrl(String typed, String shown, String password) {
        PostgresUrl url = new PostgresUrl(typed);
        assertThat(url).hasToString(shown);
        assertThat(url.secrets()).containsEntry("password", password);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://db/t;password=s3cret",
                "jdbc:postgresql://db/t&password=s3cret",
                "jdbc:postgresql://db/t?user=me?password=s3cret",
                "jdbc:postgresql://db/t?password=a&s3cret",
                "jdbc:postgresql://me:s3cret/t",
                "jdbc:mysql://db/t?password=s3cret"
            })
    void aMistypedUrlIsRefusedWithoutBeingQuoted(String typed) {
        assertThatThrownBy(() -> new PostgresUrl(typed))
                .isInstanceOf(InvalidInput.class)
                .hasMessageNotContaining("s3cret");
    }

    @Property(seed = "1", tries = 300)
    void anyEncodedPasswordReachesTheDriverAndNotTheName(@ForAll String password) {
        String encoded = URLEncoder.encode(password, UTF_8).replace("+", "%20");
        for (String typed : List.of(
                "postgres://me:" + encoded + "@db/t", "jdbc:postgresql://db/t?password=" + encoded + "&user=me")) {
            PostgresUrl url = new PostgresUrl(typed);
            assertThat(url).hasToString("jdbc:postgresql://db/t?user=me");
            assertThat(url.secrets()).containsEntry("password", password);
        }
    }
}
