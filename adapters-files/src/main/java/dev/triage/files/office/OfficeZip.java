package dev.triage.files.office;

import dev.triage.files.io.ExpansionLimitedStream;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Makes sure that a library will not hold too much of a zipped workbook or document. */
final class OfficeZip {
    static final String NOT_READ = "is not a workbook or a Word document, or is damaged or protected by a password";

    private static final int ROW_END = ('r' << 24) | ('o' << 16) | ('w' << 8) | '>';
    private static final int TEXT_END = ('/' << 24) | ('s' << 16) | ('i' << 8) | '>';
    private static final int COST_OF_A_TAG = 16;

    private OfficeZip() {}

    /** The names of the parts, in lower case. */
    static List<String> measuredParts(Path file) throws IOException {
        List<String> parts = new ArrayList<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long shared = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().toLowerCase(Locale.ROOT);
                boolean unread = name.contains("pivotcache/") || name.endsWith("calcchain.xml");
                if (!unread && (name.endsWith(".xml") || name.endsWith(".rels"))) {
                    try (InputStream in =
                            new ExpansionLimitedStream(zip.getInputStream(entry), entry.getCompressedSize())) {
                        boolean streamed = name.contains("worksheets/");
                        boolean whole = name.equals(OdsSheets.PART) || name.equals(WordText.PART);
                        long limit = whole ? ReadLimits.WHOLE_WORKBOOK : ReadLimits.WORKBOOK_SHARED - shared;
                        long size = measure(in, streamed ? Long.MAX_VALUE : limit);
                        shared += streamed ? 0 : size;
                    }
                }
                parts.add(name);
            }
        } catch (ZipException e) {
            throw new UnreadableFileException(NOT_READ);
        }
        return parts;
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
                throw new UnreadableFileException(
                        "has too much text to read in this format; save it as CSV or as text");
            }
        }
        return size;
    }
}
