package dev.triage.files.format;

import dev.triage.files.source.Bytes;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Text;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of file, by how their names end. */
public enum Format {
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

    Format(String extensions) {
        this.extensions = " " + extensions + " ";
    }

    public static Format of(String path) {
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
        Format format = of(path);
        return format != IMAGE && format != ARCHIVE && format != OTHER;
    }

    public static String withoutGz(String name) {
        return name.regionMatches(true, name.length() - 3, ".gz", 0, 3) ? name.substring(0, name.length() - 3) : name;
    }

    public Records open(Path file, Columns columns, Notes notes) throws IOException {
        Bytes bytes = Bytes.of(file);
        return switch (this) {
            case CSV, JSON, JSON_LINES, JIRA_XML -> parse(Text.open(bytes, notes), columns, notes);
            case WORKBOOK -> new WorkbookRecords(WorkbookFile.open(file), columns, notes);
            case MAIL -> Records.of(Mail.read(bytes, notes));
            case OTHER_SHEET ->
                throw new Unreadable("is a kind of spreadsheet that is not read; save it as .xlsx or CSV");
            case TEXT, IMAGE, ARCHIVE, OTHER -> {
                Format inside = Disguise.seeThrough(bytes, columns.names());
                if (inside != TEXT) {
                    yield inside.open(file, columns, notes);
                }
                try (InputStream in = bytes.open()) {
                    yield Records.of(Document.read(Text.whole(in, notes)));
                }
            }
        };
    }

    private Records parse(Text text, Columns columns, Notes notes) throws IOException {
        try {
            if (text.head().isBlank() && text.head().length() < 1000) {
                throw new Unreadable("is empty");
            }
            return switch (this) {
                case CSV -> new CsvRecords(text, columns, notes);
                case JIRA_XML -> new JiraXmlRecords(text);
                default ->
                    JsonLines.suit(text.head(), this)
                            ? new JsonLines(text, columns.names())
                            : new JsonRecords(text, columns.names(), this == JSON);
            };
        } catch (IOException | RuntimeException e) {
            text.close();
            throw e;
        }
    }
}
