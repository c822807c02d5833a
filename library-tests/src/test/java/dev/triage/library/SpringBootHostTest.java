package dev.triage.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.app.Triage;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.out.ReportSource;
import dev.triage.standin.ScratchPostgres;
import dev.triage.standin.StandIn;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** The library inside a real application that has a database, migrations and a Spring Batch job of its own. */
class SpringBootHostTest {
    @SpringBootConfiguration
    @EnableAutoConfiguration
    static class Shop {
        @Bean
        Job nightlyInvoices(JobRepository repository) {
            return new JobBuilder("invoices", repository)
                    .start(new StepBuilder("print", repository)
                            .tasklet((contribution, context) -> RepeatStatus.FINISHED)
                            .build())
                    .build();
        }

        @Bean
        Triage<Ticket> triage(DataSource dataSource, @Value("${claude.url}") String url) {
            return Triage.builder()
                    .environment(Map.of())
                    .apiKey("sk-ant-made-up")
                    .baseUrl(url)
                    .ledger(dataSource, "triage")
                    .build();
        }
    }

    @Test
    void onTheEmbeddedDatabase() {
        keepsItsLedgerApart();
    }

    @Test
    @EnabledIf(ScratchPostgres.AVAILABLE)
    void onPostgres() {
        try (ScratchPostgres postgres = new ScratchPostgres()) {
            keepsItsLedgerApart(
                    "spring.datasource.url=" + postgres.url(),
                    "spring.datasource.password=" + ScratchPostgres.PASSWORD,
                    "spring.batch.jdbc.initialize-schema=always");
        }
    }

    @Test
    void theLibraryBringsNoCommandLineAndNoLoggingProvider() {
        assertThatThrownBy(() -> Class.forName("picocli.CommandLine")).isInstanceOf(ClassNotFoundException.class);
        assertThatThrownBy(() -> Class.forName("org.slf4j.nop.NOPServiceProvider"))
                .isInstanceOf(ClassNotFoundException.class);
    }

    private static void keepsItsLedgerApart(String... properties) {
        try (StandIn api = StandIn.start();
                ConfigurableApplicationContext shop = new SpringApplicationBuilder(Shop.class)
                        .properties(properties)
                        .properties("claude.url=" + api.url())
                        .run()) {
            JdbcTemplate jdbc = shop.getBean(JdbcTemplate.class);
            Triage<?> triage = shop.getBean(Triage.class);

            // The host's rollback takes its own row back, and nothing that was paid for.
            shop.getBean(TransactionTemplate.class).executeWithoutResult(transaction -> {
                jdbc.update("INSERT INTO report VALUES ('mine')");
                triage.run(ReportSource.of(List.of(
                        TriageTest.report("a", "ok"),
                        TriageTest.report("b", "refusal"),
                        TriageTest.report("c", "ok"))));
                assertThat(triage.useCases()
                                .admin()
                                .forget(ReportFilter.named(List.of("c"), List.of()))
                                .reports())
                        .isEqualTo(1);
                assertThat(triage.useCases().queries().status().overview().reports())
                        .isEqualTo(2);
                transaction.setRollbackOnly();
            });

            assertThat(jdbc.queryForList("SELECT state FROM triage.audit_reports ORDER BY report_key", String.class))
                    .containsExactly("resolved", "failed");
            assertThat(triage.resolve(TriageTest.report("a", "ok")).state()).isEqualTo(ReportState.RESOLVED);
            assertThat(api.answers()).isEqualTo(3);
            assertThat(jdbc.queryForList("SELECT complaint FROM report", String.class))
                    .isEmpty();
            assertThat(jdbc.queryForList("SELECT job_name FROM batch_job_instance", String.class))
                    .containsExactly("invoices");
            assertThat(System.getProperties().stringPropertyNames()).noneMatch(name -> name.startsWith("h2."));
            assertThat(Logger.getLogger("org.postgresql").getLevel()).isNull();
        }
    }
}
