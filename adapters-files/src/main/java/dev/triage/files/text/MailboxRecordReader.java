package dev.triage.files.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.BoundedLineReader;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ByteSource;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.io.UnreadableRecordException;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.CharBuffer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The mails in an mbox file. Each has its own encoding, so the file is split as bytes. */
public final class MailboxRecordReader implements RecordReader {
    private static final Pattern SEPARATOR =
            Pattern.compile("(?:ï»¿)?From \\S.{0,200}? \\w{3},? .{0,20}\\d\\d:\\d\\d.{0,40}");
    private static final Pattern QUOTED_SEPARATOR = Pattern.compile(">++From ");

    private final BoundedTextReader bytes;
    private final BoundedLineReader lines;
    private final ReadContext context;

    public MailboxRecordReader(ByteSource file, ReadContext context) throws IOException {
        this.bytes = BoundedTextReader.of(
                new InputStreamReader(MailParser.unmarked(file, context).open(), ISO_8859_1));
        this.lines = bytes.parsedBy(BoundedLineReader::new);
        this.context = context;
    }

    public static boolean opens(String head) {
        return SEPARATOR.matcher(head.lines().findFirst().orElse("")).matches();
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        StringBuilder mail = new StringBuilder();
        long start = Math.max(1, lines.number());
        for (CharBuffer line = lines.next(); line != null; line = lines.next()) {
            if (SEPARATOR.matcher(line).matches()) {
                if (!mail.isEmpty()) {
                    break;
                }
            } else if (mail.length() <= ReadLimits.RECORD_LENGTH && !(mail.isEmpty() && line.isEmpty())) {
                mail.append(line, QUOTED_SEPARATOR.matcher(line).lookingAt() ? 1 : 0, line.length())
                        .append('\n');
            }
        }
        if (mail.isEmpty()) {
            return null;
        }
        try {
            if (mail.length() > ReadLimits.RECORD_LENGTH) {
                throw new UnreadableFileException(ReadLimits.TOO_LARGE);
            }
            SourceRecord record = MailParser.read(ByteSource.of(mail.toString().getBytes(ISO_8859_1)), context);
            return new SourceRecord(start, record.fields(), RecordShape.LISTED_DOCUMENT);
        } catch (UnreadableFileException e) {
            throw new UnreadableRecordException(start, e.reason());
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
