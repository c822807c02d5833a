package dev.triage.cli.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.triage.cli.render.JsonText;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.OutputSpool;
import dev.triage.cli.render.RawJson;
import dev.triage.cli.render.RowWriter;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.audit.ExportColumns;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.TicketEntry;
import dev.triage.ports.in.ExportTarget;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Writes tickets as rows, to a file or to standard output. It spools them first, since the last ticket may bring a new column. */
final class TicketExportTarget implements ExportTarget, AutoCloseable {
    private static final ObjectReader JSON =
            JsonMapper.shared().readerForListOf(Object.class).with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private static final int LONGEST_HEADER = 1 << 16;

    private final OutputFormat format;
    private final boolean withChange;
    private final List<ReportColumn> reportColumns;
    private final @Nullable OutputFile file;
    private final PrintWriter stdout;
    private final OutputSpool spool = new OutputSpool();
    private final PrintWriter lines = new PrintWriter(spool);
    private final Set<String> fields = new LinkedHashSet<>();

    TicketExportTarget(
            OutputFormat format,
            boolean withChange,
            List<ReportColumn> reportColumns,
            @Nullable OutputFile file,
            PrintWriter stdout) {
        this.format = format;
        this.withChange = withChange;
        this.reportColumns = reportColumns;
        this.file = file;
        this.stdout = stdout;
    }

    @Override
    public Optional<Path> file() {
        return Optional.ofNullable(file).map(OutputFile::path);
    }

    @Override
    public void start(List<String> schemaFields) {
        if (withChange && file != null && holdsRows(file.path())) {
            throw new InvalidInput(file.path() + " has rows in it, which --new would not give again. Import and remove"
                    + " the file, or give --out another name. No ticket was marked as exported.");
        }
        spool.restart();
        fields.clear();
        fields.addAll(schemaFields);
    }

    @Override
    public void add(TicketEntry entry) {
        fields.addAll(entry.ticket().fields().keySet());
        List<@Nullable Object> values =
                new ArrayList<>(Arrays.asList(new RawJson(entry.ticket().json()), entry.key(), entry.url()));
        if (!reportColumns.isEmpty()) {
            ReportEntry report = entry.report().get();
            reportColumns.forEach(column -> values.add(column.of(report, format)));
        }
        values.add(entry.mark().reportId());
        if (withChange) {
            values.add(entry.replaces() ? "replaces" : "new");
        }
        lines.println(JsonText.of(values));
    }

    @Override
    public boolean deliver() {
        if (file != null) {
            // Without the byte order mark, Excel reads UTF-8 as a local code page.
            file.write(out -> print(out.append(format == OutputFormat.CSV ? "\ufeff" : "")));
            return true;
        }
        try {
            print(stdout);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return !stdout.checkError();
    }

    @Override
    public void close() {
        spool.close();
    }

    /** Anything but what an export of no tickets leaves: nothing, an empty array, or a header. */
    private static boolean holdsRows(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(LONGEST_HEADER), UTF_8);
            return in.read() != -1 || !start.matches("\ufeff?+(\\[]|key,url,.*)?+\\s*+");
        } catch (IOException e) {
            throw new InvalidInput("Cannot read " + file + ", to see whether it has rows in it.", e);
        }
    }

    private void print(PrintWriter out) throws IOException {
        BufferedReader spooled = spool.reader();
        try (RowWriter rows = format.writer(out, columns())) {
            for (String line = spooled.readLine(); line != null; line = spooled.readLine()) {
                List<@Nullable Object> values = JSON.readValue(line);
                Map<?, ?> ticket = (Map<?, ?>) requireNonNull(values.get(0));
                List<@Nullable Object> row = new ArrayList<>(values.subList(1, values.size()));
                row.addAll(
                        2 + reportColumns.size(),
                        fields.stream().map(ticket::get).toList());
                rows.row(row);
            }
        }
    }

    private List<String> columns() {
        List<String> columns = new ArrayList<>(ExportColumns.OWN.subList(0, withChange ? 4 : 3));
        columns.addAll(
                2,
                fields.stream()
                        .map(field -> ExportColumns.ofField(field, fields))
                        .toList());
        columns.addAll(
                2,
                reportColumns.stream()
                        .map(column -> ExportColumns.ofReport(column.label(), fields))
                        .toList());
        return columns;
    }
}
