package dev.triage.app.intake.format;

import dev.triage.app.intake.source.Bytes;
import dev.triage.app.intake.source.Expansion;
import dev.triage.app.intake.source.Limits;
import dev.triage.app.intake.source.Unreadable;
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
final class WorkbookFile {
    private static final int ROW_END = ('r' << 24) | ('o' << 16) | ('w' << 8) | '>';

    private WorkbookFile() {}

    static ReadableWorkbook open(Path file) throws IOException {
        if (Format.withoutGz(file.toString()).equals(file.toString())) {
            return measured(file);
        }
        // A zip is read from its end, so it needs a file. Once open, that needs no name.
        Path unpacked = Files.createTempFile("triage", ".xlsx");
        try {
            try (InputStream in = Bytes.of(file).open();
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
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long shared = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().toLowerCase(Locale.ROOT);
                if (name.endsWith(".xml") || name.endsWith(".rels")) {
                    try (InputStream in = new Expansion(zip.getInputStream(entry), entry.getCompressedSize())) {
                        boolean sheet = name.contains("worksheets/");
                        long held = longestStretch(in, sheet ? Limits.RECORD_LENGTH : Limits.WORKBOOK_SHARED - shared);
                        shared += sheet ? 0 : held;
                    }
                }
            }
        } catch (ZipException e) {
            throw new Unreadable("is not an .xlsx workbook, or is damaged or protected by a password");
        }
        return new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
    }

    /** The most bytes without the end of a row, which is what the library holds at once. */
    private static long longestStretch(InputStream in, long limit) throws IOException {
        byte[] buffer = new byte[1 << 14];
        long longest = 0;
        long stretch = 0;
        int recent = 0;
        for (int count; (count = in.read(buffer)) >= 0; ) {
            for (int i = 0; i < count; i++) {
                recent = (recent << 8) | (buffer[i] & 0xff);
                stretch = recent == ROW_END ? 0 : stretch + 1;
            }
            longest = Math.max(longest, stretch);
            if (longest > limit) {
                throw new Unreadable("has too much text to read as a workbook; save it as CSV");
            }
        }
        return longest;
    }
}
