package dev.triage.files.format;

import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ByteSource;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.office.OfficeFile;
import dev.triage.files.record.LayoutReader;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import dev.triage.files.table.CsvRecordReader;
import dev.triage.files.text.MailParser;
import dev.triage.files.text.MailboxRecordReader;
import dev.triage.files.text.TextRecords;
import dev.triage.files.tree.CommentIndex;
import dev.triage.files.tree.JsonLinesRecordReader;
import dev.triage.files.tree.JsonRecordReader;
import dev.triage.files.tree.XmlRecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of file, by how their names end. */
public enum FileFormat {
    TEXT("txt text md markdown rst adoc log"),
    CSV("csv tsv tab"),
    JSON("json"),
    JSON_LINES("jsonl ndjson"),
    OFFICE("xlsx xlsm xls ods docx"),
    XML("xml rss"),
    MAIL("eml"),
    MAILBOX("mbox mbx"),
    /** Holds reports as likely as not, so it is refused rather than skipped. */
    OTHER_SHEET("xlsb numbers"),
    IMAGE("png jpg jpeg gif bmp webp svg tif tiff ico heic mp4 mov webm"),
    ARCHIVE("zip tar tgz bz2 xz zst 7z rar jar"),
    OTHER("");

    private final String extensions;

    FileFormat(String extensions) {
        this.extensions = " " + extensions + " ";
    }

    public static FileFormat of(String path) {
        String name = withoutGz(path.substring(path.lastIndexOf('/') + 1)).toLowerCase(Locale.ROOT);
        String extension = name.substring(name.lastIndexOf('.') + 1);
        if (name.indexOf('.') < 0 || extension.chars().allMatch(Character::isDigit)) {
            return TEXT;
        }
        return Stream.of(values())
                .filter(format -> format.extensions.contains(" " + extension + " "))
                .findFirst()
                .orElse(OTHER);
    }

    /** Whether a file of this name is opened when it is met in a folder. */
    public static boolean isRead(String path) {
        FileFormat format = of(path);
        return format != IMAGE && format != ARCHIVE && format != OTHER;
    }

    public static String withoutGz(String name) {
        return name.regionMatches(true, name.length() - 3, ".gz", 0, 3) ? name.substring(0, name.length() - 3) : name;
    }

    public RecordReader open(Path file, ReadContext context) throws IOException {
        ByteSource bytes = ByteSource.of(file);
        return switch (this) {
            case CSV -> context.decoder().open(bytes).parsedBy(text -> new CsvRecordReader(text, context));
            case JSON, JSON_LINES ->
                LayoutReader.ofObjects(
                        context.decoder().open(bytes).parsedBy(text -> json(text, bytes, context)), context);
            case XML ->
                bytes.peek(2000).contains("<Workbook")
                        ? OFFICE.open(file, context)
                        : LayoutReader.ofObjects(context.decoder().open(bytes).parsedBy(XmlRecordReader::new), context);
            case OFFICE -> OfficeFile.open(file, context);
            case MAIL -> RecordReader.of(List.of(MailParser.read(bytes, context)));
            case MAILBOX -> new MailboxRecordReader(bytes, context);
            case OTHER_SHEET ->
                throw new UnreadableFileException("is a kind of spreadsheet that is not read; save it as .xlsx or CSV");
            case TEXT, IMAGE, ARCHIVE, OTHER -> {
                FileFormat inside = FormatSniffer.sniff(bytes, context.names());
                if (inside != TEXT) {
                    yield inside.open(file, context);
                }
                try (InputStream in = bytes.open()) {
                    yield TextRecords.of(context.decoder().whole(in), context);
                }
            }
        };
    }

    private RecordReader json(BoundedTextReader text, ByteSource bytes, ReadContext context) throws IOException {
        if (JsonLinesRecordReader.matches(text.head(), this == JSON_LINES)) {
            return new JsonLinesRecordReader(text, context.names());
        }
        CommentIndex comments = CommentIndex.NONE;
        if (!text.head().stripLeading().startsWith("[")) {
            try (BoundedTextReader again = context.decoder().silently().open(bytes)) {
                comments = CommentIndex.of(again);
            }
        }
        return new JsonRecordReader(text, context.names(), comments, this == JSON);
    }
}
