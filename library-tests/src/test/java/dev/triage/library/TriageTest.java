package dev.triage.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.app.Triage;
import dev.triage.app.TriageBuilder;
import dev.triage.app.TriageResult;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Resolved;
import dev.triage.domain.Ticket;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.RunSummary;
import dev.triage.ports.out.ReportSource;
import dev.triage.standin.StandIn;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriageTest {
    enum Urgency {
        NOW
    }

    record Bug(String headline, Urgency urgency, List<String> tags) {}

    private final StandIn api = StandIn.start();
    private final List<String> heard = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        api.close();
    }

    @Test
    void oneReportIsMaskedRetriedAndCorrected() {
        api.keepRequests();
        TriageResult<Ticket> result =
                builder().build().resolve("Login fails", "password=swordfish9 " + script("a", "529,blank,ok"));

        assertThat(result.state()).isEqualTo(ReportState.RESOLVED);
        assertThat(result.ticket().orElseThrow().fields()).containsEntry("summary", "The summary of report a");
        assertThat(api.keptRequests()).hasSize(3).noneMatch(request -> request.contains("swordfish9"));
        assertThat(api.keptRequests().get(2)).contains("It failed validation");
    }

    @Test
    void aProgramsOwnPatternsAreMasked() {
        api.keepRequests();
        builder().mask("email").build().resolve("Mail bounces", "To ann@example.com");

        assertThat(api.keptRequests()).singleElement().asString().contains("To [masked]");
    }

    @Test
    void aFailureComesWithItsVerdictAndItsErrorsEvenFromTheLedger() {
        Triage<Ticket> triage =
                builder().ledger(folder).settings(it -> it.corrections(0)).build();
        TriageResult<Ticket> first = triage.resolve(report("a", "blank"));

        assertThat(first.state()).isEqualTo(ReportState.FAILED);
        assertThat(first.ticket()).isEmpty();
        assertThat(first.resolved()).isInstanceOfSatisfying(Resolved.Failure.class, failure -> {
            assertThat(failure.kind()).isEqualTo(FailureKind.INVALID_OUTPUT);
            assertThat(failure.errors()).anyMatch(error -> error.startsWith("/summary"));
        });
        assertThat(triage.resolve(report("a", "blank"))).isEqualTo(first);
        assertThat(api.calls("a")).isEqualTo(1);
    }

    @Test
    void aWrongKeyIsAResultAndNoException() {
        assertThat(builder().build().resolve(report("a", "401")).resolved().is(FailureKind.AUTH))
                .isTrue();
    }

    @Test
    void aReportThatNoCallCanBeMadeForIsRefusedWithTheCause() {
        assertThatThrownBy(() -> builder().build().resolve("", " "))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("neither a title nor a body");
        assertThatThrownBy(() -> builder()
                        .settings(it -> it.budget(BigDecimal.ZERO))
                        .build()
                        .resolve("Crash", "On save"))
                .hasMessageContaining("$0");
        Triage<Ticket> triage = builder().ledger(folder).build();
        triage.resolve(report("a", "ok"));
        triage.useCases().admin().forget(ReportFilter.named(List.of("a"), List.of()));
        assertThatThrownBy(() -> triage.resolve(report("a", "ok"))).hasMessageContaining("forgotten");
        assertThat(api.requests()).isEqualTo(1);
        assertThat(folder.resolve("ledger.mv.db"))
                .content(StandardCharsets.ISO_8859_1)
                .doesNotContain("It broke");
    }

    @Test
    void aRecordIsTheTicketsType() {
        assertThat(builder()
                        .ticketType(Bug.class)
                        .build()
                        .resolve(report("a", "ok"))
                        .ticket())
                .contains(new Bug("The headline of report a", Urgency.NOW, List.of("The tags of report a")));
    }

    @Test
    void theNextRunPaysOnlyForWhatIsNewEditedOrRetryable() {
        Triage<Ticket> triage = builder()
                .ledger(folder)
                .settings(it -> it.tries(1))
                .onResult(result -> heard.add(result.key() + " " + result.state()))
                .build();
        List<SourceRecord> monday =
                List.of(report("a", "ok"), report("b", "529,ok"), report("c", "refusal"), report("d", "ok"));

        assertThat(triage.run(ReportSource.of(monday)).totals().resolved()).isEqualTo(2);
        assertThat(heard).containsExactlyInAnyOrder("a RESOLVED", "b RETRYABLE", "c FAILED", "d RESOLVED");

        heard.clear();
        SourceRecord edited = SourceRecord.of("d", "Another title", "Another text");
        triage.run(ReportSource.of(List.of(monday.get(0), monday.get(2), edited, report("e", "ok"))));
        assertThat(heard).containsExactlyInAnyOrder("b RESOLVED", "d RESOLVED", "e RESOLVED");
        assertThat(triage.retry().totals().resolved()).isZero();
    }

    @Test
    void filesAreReadAsByTheCommandLine() throws IOException {
        Path export = Files.writeString(
                folder.resolve("bugs.csv"),
                "Issue key;Summary;Description\nS-1;Crash;On save\n\"S\n2\";Hang;On load\n");
        RunSummary summary = builder()
                .onResult(result -> heard.add(result.key()))
                .onNotice(heard::add)
                .build()
                .run(export);

        assertThat(summary.problems()).isEqualTo(1);
        assertThat(heard).contains("S-1").anyMatch(notice -> notice.contains("bugs.csv, line 3"));
    }

    @Test
    void aCallbackThatThrowsLosesNoPaidCall() {
        api.latency(Duration.ofMillis(20));
        List<SourceRecord> reports =
                IntStream.range(0, 60).mapToObj(n -> report("r" + n, "ok")).toList();
        Triage<Ticket> failing = builder()
                .ledger(folder)
                .settings(it -> it.concurrency(4))
                .onResult(result -> {
                    throw new ArithmeticException("mine");
                })
                .build();

        assertThatThrownBy(() -> failing.run(ReportSource.of(reports))).isInstanceOf(ArithmeticException.class);
        assertThat(api.answers()).isLessThan(60);
        builder().ledger(folder).build().run();
        assertThat(api.answers()).isEqualTo(60);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void threadsShareOneEngine(boolean withLedger) {
        Triage<Ticket> triage = (withLedger ? builder().ledger(folder) : builder()).build();
        List<CompletableFuture<TriageResult<Ticket>>> calls = IntStream.range(0, 6)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> triage.resolve(report("r" + n, "ok")), work -> new Thread(work).start()))
                .toList();

        assertThat(calls)
                .extracting(CompletableFuture::join)
                .allSatisfy(result ->
                        assertThat(result.ticket().orElseThrow().json()).contains("report " + result.key()));
    }

    @Test
    void closingStopsARunThatTheNextOneGoesOnWith() throws InterruptedException {
        api.latency(Duration.ofMillis(50));
        List<SourceRecord> reports =
                IntStream.range(0, 400).mapToObj(n -> report("r" + n, "ok")).toList();
        CountDownLatch started = new CountDownLatch(1);
        Triage<Ticket> triage = builder()
                .ledger(folder)
                .settings(it -> it.concurrency(2))
                .onResult(result -> started.countDown())
                .build();
        CompletableFuture<RunSummary> run = CompletableFuture.supplyAsync(() -> triage.run(ReportSource.of(reports)));

        started.await();
        triage.close();
        api.latency(Duration.ZERO);
        builder().ledger(folder).build().run();

        assertThat(run.join().halt().cause()).isEqualTo(RunHalt.Cause.SIGNAL);
        assertThat(api.answers()).isEqualTo(400);
        assertThatThrownBy(triage::retry).hasMessageContaining("closed");
    }

    @Test
    void anInterruptStopsTheRunAndLosesNoPaidCall() {
        api.latency(Duration.ofMillis(20));
        List<SourceRecord> reports =
                IntStream.range(0, 200).mapToObj(n -> report("r" + n, "ok")).toList();
        Thread caller = Thread.currentThread();
        AtomicBoolean first = new AtomicBoolean(true);
        RunSummary summary = builder()
                .settings(it -> it.concurrency(2))
                .onResult(result -> {
                    if (first.getAndSet(false)) {
                        caller.interrupt();
                    }
                })
                .build()
                .run(ReportSource.of(reports));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(summary.totals().resolved()).isEqualTo(api.answers()).isLessThan(200);
    }

    @Test
    void oneReportGetsItsOwnResultWhenTheRunAlsoCollectsOthers() {
        Triage<Ticket> waiting = builder()
                .ledger(folder)
                .settings(it -> it.backend(BackendKind.BATCHES))
                .build();
        waiting.resolve(report("mine", "ok"));
        api.batches().hold();
        builder()
                .ledger(folder)
                .settings(it -> it.backend(BackendKind.BATCHES).noWait(true))
                .build()
                .run(ReportSource.of(List.of(report("other", "ok"))));
        api.batches().endAll();

        assertThat(waiting.resolve(report("mine", "ok")).key()).isEqualTo("mine");
    }

    @Test
    void forgetRefusesAConditionThatItWouldIgnore() {
        Triage<Ticket> triage = builder().ledger(folder).build();
        triage.resolve(report("a", "ok"));
        ReportFilter onlyIfFailed = ReportFilter.named(List.of("a"), List.of()).withStates(Set.of(ReportState.FAILED));

        assertThatThrownBy(() -> triage.useCases().admin().forget(onlyIfFailed)).isInstanceOf(InvalidInput.class);
        assertThat(triage.resolve(report("a", "ok")).ticket()).isPresent();
    }

    private TriageBuilder<Ticket> builder() {
        return Triage.builder().environment(Map.of()).apiKey("sk-ant-made-up").baseUrl(api.url());
    }

    static SourceRecord report(String id, String steps) {
        return SourceRecord.of(id, "Report " + id, "It broke. " + script(id, steps));
    }

    private static String script(String id, String steps) {
        return "[[ref:" + id + "]] [[do:" + steps + "]]";
    }
}
