package dev.triage.app.job.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import dev.triage.domain.Task;
import dev.triage.domain.Ticket;
import dev.triage.domain.intake.IntakeItem;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SkipReason;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.retry.Outage;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.out.Ledger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The user's reports and task as they change, and what the ledger should make of each change. */
final class ExpectedLedger {
    final Map<ReportText, ExpectedRevision> texts = new HashMap<>();
    /** By key: the text in force in the ledger. */
    final Map<String, ExpectedRevision> current = new TreeMap<>();

    Task task;
    final List<Outage> outages = new ArrayList<>();
    /** By run: the keys or kinds of a run that has not completed. */
    final Map<Long, ReportFilter> unfinished = new HashMap<>();

    private final List<ExpectedRevision> written = new ArrayList<>();
    private final List<List<Report>> exports = new ArrayList<>();
    private final SplittableRandom random;
    final SimulatedReviewer reviewer;
    private final Set<String> closed = new HashSet<>();
    private long lastReopening;

    /** Since the last reopening. */
    private boolean taskChanged;

    ExpectedLedger(SplittableRandom random, SimulatedReviewer reviewer) {
        this.reviewer = reviewer;
        this.random = random;
    }

    /** Imports new reports, edits and returns to earlier texts, and sometimes an old export after them. */
    void export(Ledger ledger, long runId, Instant now) {
        Map<String, ExpectedRevision> changed = new TreeMap<>();
        for (int left = random.nextInt(random.nextInt(8) == 0 ? 25 : 4); left > 0; left--) {
            ExpectedRevision earlier = written.isEmpty() ? null : written.get(random.nextInt(written.size()));
            ExpectedRevision text = switch (earlier == null ? 0 : random.nextInt(4)) {
                case 1 -> write(earlier.key);
                case 2 -> earlier;
                default -> write("K" + written.size());
            };
            changed.put(text.key, text);
        }
        List<Report> export =
                changed.values().stream().map(text -> report(text, runId, now)).toList();
        List<IntakeItem> arrivals = new ArrayList<>(export);
        if (!exports.isEmpty() && random.nextInt(4) == 0) {
            arrivals.addAll(exports.get(random.nextInt(exports.size())));
        }
        ledger.intake().admit(runId, arrivals);
        current.putAll(changed);
        exports.add(export);
        if (!current.isEmpty() && random.nextInt(3) == 0) {
            closeOrReopenOne(ledger, runId, now);
        }
    }

    /** A closed report keeps its ticket and its review, even where closed ones are skipped. */
    private void closeOrReopenOne(Ledger ledger, long runId, Instant now) {
        ExpectedRevision text = List.copyOf(current.values()).get(random.nextInt(current.size()));
        boolean closing = !closed.contains(text.key);
        ledger.intake()
                .admit(
                        runId,
                        List.of(report(text, runId, now)
                                .with(new TrackerFacts(closing ? "Closed" : "Open", closing, null, null, null))
                                .skipping(text.due() ? Set.of() : Set.of(SkipReason.CLOSED))));
        if (!closed.remove(text.key)) {
            closed.add(text.key);
        }
    }

    private static Report report(ExpectedRevision text, long runId, Instant now) {
        return new Report(
                text.key, text.content, null, "tracker", new Report.Origin("/export-" + runId, false), now, Map.of());
    }

    void adopted(Task next) {
        if (!next.equals(task)) {
            taskChanged = true;
            written.stream()
                    .filter(text -> text.kind != null && text.kind.failedValidation())
                    .forEach(ExpectedRevision::reopen);
            written.forEach(
                    text -> text.failures.removeIf(failed -> failed.kind().failedValidation()));
        }
        task = next;
    }

    /** Reopens by key, by kind or the stale ones, and returns those that this should reopen. */
    List<ExpectedRevision> reopen(Ledger ledger, long runId) {
        ExpectedRevision some = List.copyOf(current.values()).get(random.nextInt(current.size()));
        ReportFilter choice = ReportFilter.named(List.of(some.key), List.of());
        Predicate<ExpectedRevision> meant = some::equals;
        if (some.kind != null && random.nextBoolean()) {
            choice = ReportFilter.ALL.withKinds(Set.of(some.kind));
            meant = text -> text.kind == some.kind;
        } else if (random.nextBoolean()) {
            choice = ReportFilter.ALL.withStale(true);
            meant = text ->
                    text.ticketTask != null && !text.ticketTask.equals(task) && text.state != ReportState.FAILED;
        }
        if (!(choice.stale() && taskChanged) && choice.equals(unfinished.get(lastReopening))) {
            written.stream().filter(text -> text.chosenBy == lastReopening).forEach(text -> text.chosenBy = runId);
        }
        List<ExpectedRevision> reopened = current.values().stream()
                .filter(meant)
                .filter(text -> text.chosenBy != runId)
                .toList();
        assertThat(ledger.reports().reopen(runId, choice))
                .as("reopened by %s", choice)
                .isEqualTo(reopened.size());
        reopened.forEach(ExpectedRevision::reopen);
        reopened.forEach(text -> text.chosenBy = runId);
        unfinished.put(runId, choice);
        lastReopening = runId;
        taskChanged = false;
        return current.values().stream()
                .filter(text -> text.chosenBy == runId && text.due())
                .toList();
    }

    /** A retry of a report with a ticket ends with its run, unless it is in a message batch. */
    void restoreTickets() {
        for (ExpectedRevision text : written) {
            if (text.submittedIn == 0 && text.ticketTask != null) {
                text.chosenBy = text.due() ? 0 : text.chosenBy;
                text.state = ReportState.RESOLVED;
                text.kind = null;
            }
        }
    }

    /** No report is lost, each stands where its attempts put it, and a ticket is valid and for its report's own text. */
    void check(JdbcTemplate jdbc) {
        List<String> keys = new ArrayList<>();
        jdbc.query("SELECT report_key, title, state, ticket, stale FROM audit_reports", (RowCallbackHandler) row -> {
            keys.add(row.getString(1));
            ExpectedRevision text = current.get(row.getString(1));
            ReportState work = text.submittedIn == 0 ? text.state : ReportState.SUBMITTED;
            assertThat(row.getString(2) + " " + row.getString(3))
                    .as("a text that has had a ticket is resolved at every moment")
                    .isEqualTo(text.content.title() + " "
                            + (text.ticketTask == null ? work : ReportState.RESOLVED).label());
            if (text.ticketTask == null) {
                assertThat(row.getString(4)).isNull();
            } else if (text.ticketTask.equals(task)) {
                assertThat(row.getString(4) + row.getBoolean(5))
                        .isEqualTo(reviewer.shown(text.key, Ticket.of(SimulatedApi.valueFor(text.content, task)))
                                        .json()
                                + false);
            } else {
                assertThat(row.getString(4) + row.getBoolean(5))
                        .contains("\"" + text.content.title() + "\"")
                        .endsWith("true");
            }
        });
        assertThat(keys).hasSameSizeAs(current.keySet()).doesNotHaveDuplicates();
        reviewer.check();
        assertThat(jdbc.queryForList("SELECT report_key FROM audit_reports WHERE is_closed", String.class))
                .hasSameElementsAs(closed);
    }

    boolean hasSubmitted() {
        return current.values().stream().anyMatch(text -> text.submittedIn != 0);
    }

    private ExpectedRevision write(String key) {
        ExpectedRevision text = new ExpectedRevision(key, written.size(), random);
        written.add(text);
        texts.put(text.content, text);
        return text;
    }
}
