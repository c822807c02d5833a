package dev.triage.files.office;

import dev.triage.files.io.ByteSource;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import dev.triage.files.table.CsvRecordReader;
import dev.triage.files.table.HtmlTables;
import dev.triage.files.table.SheetsRecordReader;
import dev.triage.files.table.TableSheet;
import dev.triage.files.text.TextRecords;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Opens a workbook or a Word document by what it holds: trackers give the name {@code .xls} to HTML and CSV too. */
public final class OfficeFile {
    private static final int ZIP = 'P' << 8 | 'K';
    private static final int COMPOUND_FILE = 0xd0cf;

    private OfficeFile() {}

    public static RecordReader open(Path file, ReadContext context) throws IOException {
        if (!file.toString().regionMatches(true, file.toString().length() - 3, ".gz", 0, 3)) {
            return unpacked(file, context);
        }
        // A zip is read from its end, so it needs a file. Once open, that needs no name.
        Path copy = Files.createTempFile("triage", null);
        try {
            try (InputStream in = ByteSource.of(file).open();
                    OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
            }
            return unpacked(copy, context);
        } finally {
            if (!copy.toFile().delete()) {
                copy.toFile().deleteOnExit();
            }
        }
    }

    private static RecordReader unpacked(Path file, ReadContext context) throws IOException {
        ByteSource bytes = ByteSource.of(file);
        try (InputStream in = bytes.open()) {
            int magic = in.read() << 8 | in.read();
            if (magic == ZIP) {
                return zipped(file, context);
            }
            if (magic == COMPOUND_FILE) {
                if (Files.size(file) > ReadLimits.WHOLE_WORKBOOK) {
                    throw new UnreadableFileException("is too large to read as .xls; save it as .xlsx or CSV");
                }
                return sheets(XlsSheets.read(file), context);
            }
        }
        String head = bytes.peek(1000).stripLeading();
        if (head.startsWith("<")) {
            try (InputStream in = bytes.open()) {
                return sheets(HtmlTables.read(context.decoder().whole(in)), context);
            }
        }
        if (head.chars().anyMatch(c -> c < '\t') || head.lines().count() < 2) {
            throw new UnreadableFileException(OfficeZip.NOT_READ);
        }
        return context.decoder().open(bytes).parsedBy(text -> new CsvRecordReader(text, context));
    }

    private static RecordReader zipped(Path file, ReadContext context) throws IOException {
        List<String> parts = OfficeZip.measuredParts(file);
        if (parts.contains(WordText.PART)) {
            return TextRecords.of(WordText.read(file), context);
        }
        if (parts.contains(OdsSheets.PART)) {
            return sheets(OdsSheets.read(file), context);
        }
        return XlsxSheets.open(file, parts.stream().anyMatch(part -> part.endsWith("styles.xml")), context);
    }

    private static RecordReader sheets(List<TableSheet> sheets, ReadContext context) throws IOException {
        return new SheetsRecordReader(sheets, () -> {}, context);
    }
}
