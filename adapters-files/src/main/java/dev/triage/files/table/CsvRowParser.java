package dev.triage.files.table;

import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Splits delimited text into rows of cells. */
final class CsvRowParser {
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvReadFeature.TRIM_SPACES).build();

    /** A row's cells, or none and what is wrong with it. */
    record CsvRow(long line, List<String> cells, @Nullable String fault) {}

    private final RewindableLineReader feed;
    private final ObjectReadContext context;
    private JsonParser parser;

    CsvRowParser(BoundedTextReader text, char separator) {
        CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
        feed = new RewindableLineReader(text);
        context = new ObjectReadContext.Base() {
            @Override
            public CsvSchema getSchema() {
                return schema;
            }
        };
        parser = CSV.createParser(context, feed);
    }

    @Nullable
    CsvRow next() throws UnreadableFileException {
        long line = feed.startRow();
        try {
            return row(line);
        } catch (JacksonException | UnreadableFileException e) {
            throw UnreadableFileException.fromHereOn(
                    line, UnreadableFileException.from(e).reason());
        }
    }

    private @Nullable CsvRow row(long line) throws UnreadableFileException {
        try {
            if (parser.nextToken() == null) {
                return null;
            }
            List<String> cells = new ArrayList<>();
            while (parser.nextToken() == JsonToken.VALUE_STRING) {
                cells.add(feed.restored(parser.getString()));
                feed.cellRead();
                if (cells.size() > ReadLimits.RECORD_VALUES) {
                    throw new UnreadableFileException(ReadLimits.TOO_LARGE);
                }
            }
            return feed.rowLostALine()
                    ? new CsvRow(line, List.of(), ReadLimits.TOO_LARGE)
                    : new CsvRow(line, cells, null);
        } catch (StreamReadException misquoted) {
            feed.dropFirstLine();
            parser.close();
            parser = CSV.createParser(context, feed);
            return new CsvRow(line, List.of(), "has a quote that is not closed, or not doubled inside a quoted cell");
        }
    }
}
