package dev.triage.files.format;

import dev.triage.files.source.Limits;
import dev.triage.files.source.Text;
import dev.triage.files.source.Unreadable;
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
final class CsvRows {
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvReadFeature.TRIM_SPACES).build();

    /** A row's cells, or none and what is wrong with it. */
    record Row(long line, List<String> cells, @Nullable String fault) {}

    private final LineFeed feed;
    private final ObjectReadContext context;
    private JsonParser parser;

    CsvRows(Text text, char separator) {
        CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
        feed = new LineFeed(text);
        context = new ObjectReadContext.Base() {
            @Override
            public CsvSchema getSchema() {
                return schema;
            }
        };
        parser = CSV.createParser(context, feed);
    }

    @Nullable
    Row next() throws Unreadable {
        long line = feed.startRow();
        try {
            return row(line);
        } catch (JacksonException | Unreadable e) {
            throw Unreadable.fromHereOn(line, Unreadable.from(e).reason());
        }
    }

    private @Nullable Row row(long line) throws Unreadable {
        try {
            if (parser.nextToken() == null) {
                return null;
            }
            List<String> cells = new ArrayList<>();
            while (parser.nextToken() == JsonToken.VALUE_STRING) {
                cells.add(feed.restored(parser.getString()));
                feed.cellRead();
                if (cells.size() > Limits.RECORD_VALUES) {
                    throw new Unreadable(Limits.TOO_LARGE);
                }
            }
            return feed.rowLostALine() ? new Row(line, List.of(), Limits.TOO_LARGE) : new Row(line, cells, null);
        } catch (StreamReadException misquoted) {
            feed.dropFirstLine();
            parser.close();
            parser = CSV.createParser(context, feed);
            return new Row(line, List.of(), "has a quote that is not closed, or not doubled inside a quoted cell");
        }
    }
}
