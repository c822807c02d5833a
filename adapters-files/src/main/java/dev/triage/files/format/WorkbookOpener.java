package dev.triage.files.format;

import dev.triage.files.io.ByteSource;
import dev.triage.files.io.ExpansionLimitedStream;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;

/** Opens a workbook, once it is sure that the library will not hold too much of it. */
final class WorkbookOpener {
    private static final int ROW_END = ('r' << 24) | ('o' << 16) | ('w' << 8) | '>';
    private static final int TEXT_END = ('/' << 24) | ('s' << 16) | ('i' << 8) | '>';
    private static final int COST_OF_A_TAG = 16;

    private WorkbookOpener() {}

    static ReadableWorkbook open(Path file) throws IOException {
        if (FileFormat.withoutGz(file.toString()).equals(file.toString())) {
            return measured(file);
        }
        // A zip is read from its end, so it needs a file. Once open, that needs no name.
        Path unpacked = Files.createTempFile("triage", ".xlsx");
        try {
            try (InputStream in = ByteSource.of(file).open();
                    OutputStream out = Files.newOutputStream(unpacked)) {
                in.transferTo(out);
            }
            return measured(unpacked);
        } finally {
            if (!unpacked.toFile().delete()) {
                unpacked.toFile().deleteOnExit();
            }
        }
    }

    private static ReadableWorkbook measured(Path file) throws IOException {
        boolean styled = false;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long shared = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().toLowerCase(Locale.ROOT);
                boolean unread = name.contains("pivotcache/") || name.endsWith("calcchain.xml");
                if (!unread && (name.endsWith(".xml") || name.endsWith(".rels"))) {
                    try (InputStream in =
                            new ExpansionLimitedStream(zip.getInputStream(entry), entry.getCompressedSize())) {
                        boolean streamed = name.contains("worksheets/");
                        long size = measure(in, streamed ? Long.MAX_VALUE : ReadLimits.WORKBOOK_SHARED - shared);
                        shared += streamed ? 0 : size;
                    }
                }
                styled |= name.endsWith("styles.xml");
            }
        } catch (ZipException e) {
            throw new UnreadableFileException("is not an .xlsx workbook, or is damaged or protected by a password");
        }
        return new ReadableWorkbook(file.toFile(), new ReadingOptions(styled, true));
    }

    /** A part's size, if that and each row or shared text in it, which the library holds whole, are within bounds. */
    private static long measure(InputStream in, long limit) throws IOException {
        byte[] buffer = new byte[1 << 14];
        long size = 0;
        long held = 0;
        int recent = 0;
        for (int count; (count = in.read(buffer)) >= 0; ) {
            for (int i = 0; i < count; i++) {
                recent = (recent << 8) | (buffer[i] & 0xff);
                held = recent == ROW_END || recent == TEXT_END ? 0 : held + (buffer[i] == '<' ? COST_OF_A_TAG : 1);
            }
            size += count;
            if (size > limit || held > ReadLimits.RECORD_LENGTH) {
                throw new UnreadableFileException("has too much text to read as a workbook; save it as CSV");
            }
        }
        return size;
    }
}
