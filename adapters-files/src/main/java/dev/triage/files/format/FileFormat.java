package dev.triage.files.format;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ByteSource;
import dev.triage.files.io.UnreadableFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of file, by how their names end. */
public enum FileFormat {
    TEXT("txt text md markdown rst adoc log"),
    CSV("csv tsv tab"),
    JSON("json"),
    JSON_LINES("jsonl ndjson"),
    WORKBOOK("xlsx xlsm"),
    JIRA_XML("xml rss"),
    MAIL("eml"),
    /** Holds reports as likely as not, so it is refused rather than skipped. */
    OTHER_SHEET("xls xlsb ods numbers"),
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

    public RecordReader open(Path file, HeaderFinder headers, IntakeNotes notes) throws IOException {
        ByteSource bytes = ByteSource.of(file);
        return switch (this) {
            case CSV, JSON, JSON_LINES, JIRA_XML -> parse(BoundedTextReader.open(bytes, notes), headers, notes);
            case WORKBOOK -> new WorkbookRecordReader(WorkbookOpener.open(file), headers, notes);
            case MAIL -> RecordReader.of(MailParser.read(bytes, notes));
            case OTHER_SHEET ->
                throw new UnreadableFileException("is a kind of spreadsheet that is not read; save it as .xlsx or CSV");
            case TEXT, IMAGE, ARCHIVE, OTHER -> {
                FileFormat inside = FormatSniffer.sniff(bytes, headers.names());
                if (inside != TEXT) {
                    yield inside.open(file, headers, notes);
                }
                try (InputStream in = bytes.open()) {
                    yield RecordReader.of(TextDocumentParser.read(BoundedTextReader.whole(in, notes)));
                }
            }
        };
    }

    private RecordReader parse(BoundedTextReader text, HeaderFinder headers, IntakeNotes notes) throws IOException {
        try {
            if (text.head().isBlank() && text.head().length() < 1000) {
                throw new UnreadableFileException("is empty");
            }
            return switch (this) {
                case CSV -> new CsvRecordReader(text, headers, notes);
                case JIRA_XML -> new JiraXmlRecordReader(text);
                default ->
                    JsonLinesRecordReader.matches(text.head(), this)
                            ? new JsonLinesRecordReader(text, headers.names())
                            : new JsonRecordReader(text, headers.names(), this == JSON);
            };
        } catch (IOException | RuntimeException e) {
            text.close();
            throw e;
        }
    }
}
