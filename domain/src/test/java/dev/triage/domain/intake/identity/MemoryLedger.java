package dev.triage.domain.intake.identity;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordOrigin;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.intake.rules.IntakeRules;
import dev.triage.domain.retry.ReportState;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts tables through the intake and identity rules, and keeps the reports in a map. */
final class MemoryLedger implements KnownReports {
    static final Instant START = Instant.parse("2024-06-01T00:00:00Z");
    static final Instant NOW = Instant.parse("2025-01-01T00:00:00Z");

    final Map<Long, KnownReport> reports = new TreeMap<>();
    IntakeOptions options = IntakeOptions.NONE;
    int chunkSize = 1000;
    int scans;
    private long lastId;
    private int days;

    /** A file that is newer than those before. Its first row is the header, and bars stand between its cells. */
    String read(String file, String... rows) {
        return readAt(START.plus(Duration.ofDays(++days)), file, rows);
    }

    String readAt(Instant saved, String file, String... rows) {
        return admit(records(saved, file, rows));
    }

    String readText(String file, String text) {
        RecordOrigin origin =
                new RecordOrigin(file, file.substring(file.indexOf('/') + 1), START.plus(Duration.ofDays(++days)));
        return admit(
                List.of(new SourceRecord(0, List.of(new RecordField("body", text)), RecordShape.DOCUMENT, origin)));
    }

    static List<SourceRecord> records(Instant saved, String file, String... rows) {
        String[] header = rows[0].split("\\|", -1);
        return Stream.of(rows)
                .skip(1)
                .map(row -> {
                    String[] cells = row.split("\\|", -1);
                    List<RecordField> fields = IntStream.range(0, header.length)
                            .mapToObj(i -> new RecordField(header[i], cells[i]))
                            .toList();
                    return new SourceRecord(1, fields, RecordShape.LISTED, new RecordOrigin(file, null, saved));
                })
                .toList();
    }

    /** One run. Returns each record's change and its report's id, as in {@code "new 1, revised 2"}. */
    String admit(List<SourceRecord> records) {
        IntakeRules rules = new IntakeRules(options, html -> html);
        List<Report> read = records.stream()
                .map(record -> ((Report) rules.apply(record)).skipping(options.skipOr(Set.of())))
                .toList();
        ReportMatcher matcher = new ReportMatcher();
        StringJoiner changes = new StringJoiner(", ");
        for (int from = 0; from < read.size(); from += chunkSize) {
            matcher = matcher.copy();
            for (ReportUpdate update :
                    matcher.match(read.subList(from, Math.min(from + chunkSize, read.size())), this, NOW)) {
                reports.put(update.after().id(), update.after());
                changes.add(update.change().label() + " " + update.after().id());
            }
        }
        return changes.toString();
    }

    /** Adds a report as release 0.1 stored it: resolved, and with no digests of its columns. */
    void addLegacy(String key, Report.Origin origin, String title, String body, String details, boolean pruned) {
        TextFingerprint digests = new TextFingerprint(
                TextFingerprint.digest(title),
                TextFingerprint.digest(body),
                pruned ? 0 : TextFingerprint.digest(details),
                Map.of());
        KnownRevision revision = new KnownRevision(
                digests, ReportState.RESOLVED, 0, pruned ? null : new ReportText(title, body, details));
        long id = newId();
        reports.put(
                id,
                new KnownReport(
                        id,
                        key,
                        null,
                        null,
                        origin,
                        START,
                        false,
                        Map.of(),
                        TrackerFacts.NONE,
                        List.of(revision),
                        1,
                        false));
    }

    void forget(long id) {
        KnownReport it = reports.get(id);
        List<KnownRevision> bare = it.revisions().stream()
                .map(one -> new KnownRevision(
                        new TextFingerprint(
                                one.fingerprint().title(),
                                one.fingerprint().body(),
                                one.fingerprint().details(),
                                Map.of()),
                        one.state(),
                        one.origin(),
                        null))
                .toList();
        reports.put(
                id,
                new KnownReport(
                        id,
                        it.key(),
                        it.url(),
                        it.source(),
                        it.origin(),
                        it.updatedAt(),
                        it.datedByFile(),
                        Map.of(),
                        it.facts(),
                        bare,
                        1,
                        true));
    }

    void setState(long id, ReportState state) {
        KnownReport it = reports.get(id);
        KnownRevision was = it.currentRevision();
        reports.put(
                id, it.at(it.current(), new KnownRevision(was.fingerprint(), state, was.origin(), was.legacyText())));
    }

    KnownReport get(long id) {
        return reports.get(id);
    }

    List<String> keys() {
        return reports.values().stream().map(KnownReport::key).toList();
    }

    @Override
    public List<KnownReport> withKeys(Collection<String> keys) {
        return reports.values().stream()
                .filter(known -> keys.contains(known.key()))
                .toList();
    }

    @Override
    public List<KnownReport> withIds(Collection<Long> ids) {
        return ids.stream().map(reports::get).toList();
    }

    @Override
    public void forEach(Consumer<KnownReport> visitor) {
        scans++;
        reports.values().forEach(visitor);
    }

    @Override
    public long newId() {
        return ++lastId;
    }
}
