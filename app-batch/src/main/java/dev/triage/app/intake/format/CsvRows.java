package dev.triage.app.intake.format;

import dev.triage.app.intake.source.Limits;
import dev.triage.app.intake.source.Unreadable;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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

    /** A row is misquoted if a quote is out of place, so that its cells cannot be trusted. */
    record Row(long line, long lastLine, List<String> cells, boolean misquoted) {}

    private final JsonParser parser;
    private long line = 1;

    CsvRows(Reader text, char separator) {
        CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
        ObjectReadContext context = new ObjectReadContext.Base() {
            @Override
            public CsvSchema getSchema() {
                return schema;
            }
        };
        parser = CSV.createParser(context, text);
    }

    /** The line on which the row that is being read starts. */
    long line() {
        return line;
    }

    @Nullable
    Row next() throws Unreadable {
        if (parser.nextToken() == null) {
            return null;
        }
        line = parser.currentLocation().getLineNr();
        List<String> cells = new ArrayList<>();
        boolean misquoted = false;
        for (int count = 0; count < Limits.RECORD_VALUES; count++) {
            try {
                if (parser.nextToken() != JsonToken.VALUE_STRING) {
                    return new Row(line, parser.currentTokenLocation().getLineNr(), cells, misquoted);
                }
                cells.add(parser.getString());
            } catch (StreamReadException e) {
                misquoted = true;
            }
        }
        throw new Unreadable(Limits.TOO_LARGE);
    }
}
