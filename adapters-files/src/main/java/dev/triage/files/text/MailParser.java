package dev.triage.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ByteSource;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.HtmlToText;
import dev.triage.files.record.ReadContext;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.util.CharsetUtil;
import org.apache.james.mime4j.util.MimeUtil;

/** One mail: its id, its subject, and its plain text or else its HTML. Senders and attachments stay out. */
public final class MailParser {
    private static final MimeConfig LIMITS = MimeConfig.copy(MimeConfig.PERMISSIVE)
            .setMaxLineLen(ReportText.MAX_LENGTH)
            .setMaxHeaderLen(1 << 17)
            .setMaxHeaderCount(1000)
            .build();

    private final ReadContext context;
    private final List<RecordField> fields = new ArrayList<>();
    private final StringBuilder plain = new StringBuilder();
    private final StringBuilder html = new StringBuilder();
    private int depth;
    private boolean attached;

    private MailParser(ReadContext context) {
        this.context = context;
    }

    public static SourceRecord read(ByteSource bytes, ReadContext context) throws IOException {
        try (InputStream in = new BufferedInputStream(unmarked(bytes, context).open())) {
            return new MailParser(context).parse(in);
        } catch (MimeException e) {
            throw new UnreadableFileException("is not a well-formed mail");
        }
    }

    /** An editor may have saved the mail with a byte order mark, or as UTF-16. */
    static ByteSource unmarked(ByteSource bytes, ReadContext context) throws IOException {
        try (InputStream in = bytes.open()) {
            if (in.read() < 0xef && in.read() != 0) {
                return bytes;
            }
        }
        try (InputStream in = bytes.open()) {
            return ByteSource.of(context.decoder().whole(in).getBytes(UTF_8));
        }
    }

    private SourceRecord parse(InputStream in) throws IOException, MimeException {
        MimeTokenStream mime = new MimeTokenStream(LIMITS);
        mime.parse(in);
        for (EntityState state = mime.getState(); state != EntityState.T_END_OF_STREAM; state = mime.next()) {
            switch (state) {
                case T_START_MESSAGE, T_START_BODYPART -> {
                    attached = false;
                    if (++depth > ReadLimits.NESTING) {
                        throw new UnreadableFileException(ReadLimits.TOO_DEEP);
                    }
                }
                case T_END_MESSAGE, T_END_BODYPART -> depth--;
                case T_FIELD ->
                    header(mime.getField().getName(), mime.getField().getRaw().toByteArray());
                case T_BODY -> part(mime.getBodyDescriptor(), mime.getDecodedInputStream());
                default -> {}
            }
        }
        fields.add(new RecordField(
                "body", plain.toString().isBlank() ? HtmlToText.text(html.toString()) : plain.toString()));
        return new SourceRecord(1, fields, RecordShape.DOCUMENT);
    }

    private void header(String name, byte[] raw) throws IOException {
        if (name.equalsIgnoreCase("Content-Disposition")) {
            attached = depth > 1 && value(raw).toLowerCase(Locale.ROOT).startsWith("attachment");
        } else if (depth == 1 && name.equalsIgnoreCase("Subject")) {
            fields.add(new RecordField("subject", DecoderUtil.decodeEncodedWords(value(raw), DecodeMonitor.SILENT)));
        } else if (depth == 1 && name.equalsIgnoreCase("Message-ID")) {
            fields.add(new RecordField("id", value(raw).replaceFirst("^<([^>]++)>.*", "$1")));
        }
    }

    private String value(byte[] header) throws IOException {
        String line = MimeUtil.unfold(context.decoder().silently().whole(new ByteArrayInputStream(header)));
        return line.substring(line.indexOf(':') + 1).strip();
    }

    private void part(BodyDescriptor part, InputStream content) throws IOException {
        boolean isHtml = part.getMimeType().equals("text/html");
        if (attached || !(isHtml || part.getMimeType().equals("text/plain"))) {
            context.notes().add("mail attachments skipped");
            return;
        }
        // ASCII is also what a part says by saying nothing, and UTF-8 and Latin-1 are often claimed in error.
        Charset declared = CharsetUtil.lookup(part.getCharset());
        boolean doubtful =
                declared == null || List.of("US-ASCII", "UTF-8", "ISO-8859-1").contains(declared.name());
        String text =
                doubtful ? context.decoder().whole(content) : new String(BoundedTextReader.bounded(content), declared);
        (isHtml ? html : plain).append(text).append('\n');
        if (plain.length() + html.length() > ReadLimits.RECORD_LENGTH) {
            throw new UnreadableFileException(ReadLimits.TOO_LARGE);
        }
    }
}
