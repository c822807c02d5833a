package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The ledger and the dry run say what the vendor would bill. */
class MoneyTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @ParameterizedTest
    @CsvSource({"messages, 1", "batches, 2"})
    void aCallIsPricedByItsModelItsRegionAndItsRefusal(String backend, int discount) {
        user.triage(
                        "run",
                        user.reports("a:ok", "b:sonnet", "c:usonly", "d:refusal", "e:negative"),
                        "--backend",
                        backend)
                .exits(1);
        assertThat(
                        user.sql(
                                "SELECT CAST(cost_usd * 1000000 * " + discount
                                        + " / (input_tokens * 0.1 + output_tokens * 0.5) * 10 AS INTEGER) FROM audit_attempts ORDER BY report_key"))
                .containsExactly("10", "200", "11", "0", "null");
    }

    @Test
    void theBudgetHoldsWhenAGatewayRoutesToADearerModel() {
        user.triage("run", user.reports(100, "sonnet"), "--budget", "0.06", "--concurrency", "4")
                .exits(3);
        double bill = (user.api.inputTokens() * 2 + user.api.outputTokens() * 10) / 1e6;
        assertThat(bill).isBetween(0.01, 0.06);
    }

    @Test
    void aDryRunGoesByTheLedgersOwnUsage() {
        user.triage("run", user.reports(3, "ok")).exits(0);
        double each = Double.parseDouble(
                user.sql("SELECT AVG(cost_usd) FROM audit_attempts").get(0));

        JsonNode estimate = user.triage("run", user.reports(9, "ok"), "--dry-run", "--format", "jsonl")
                .exits(0)
                .jsonLines()
                .get(0);
        assertThat(estimate.get("cost_usd").asDouble()).isBetween(5.9 * each, 6.1 * each);
    }
}
