package dev.triage.files.format;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The items of Jira's XML export, which is RSS. No DTD is read, and so no entity of the file's own. */
final class JiraXmlRecordReader implements RecordReader {
    private static final Set<String> HTML = Set.of("description", "environment", "comment", "customfieldvalue");

    private final BoundedTextReader text;
    private final XMLStreamReader xml;
    private boolean started;
    private int elements;

    JiraXmlRecordReader(BoundedTextReader text) throws IOException {
        this.text = text;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        if (text.head().contains("<!ENTITY")
                && text.head().indexOf("<!ENTITY") < text.head().indexOf("<rss")) {
            throw new UnreadableFileException("declares XML entities, which are not read");
        }
        try {
            text.skip(text.head().length() - text.head().stripLeading().length());
            xml = factory.createXMLStreamReader(text);
        } catch (XMLStreamException e) {
            throw explain(e);
        }
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        text.nextRecord();
        try {
            while (xml.hasNext()) {
                if (xml.next() != START_ELEMENT) {
                    continue;
                }
                if (!started && !xml.getLocalName().equals("rss")) {
                    throw new UnreadableFileException(
                            "is XML, but not an export of Jira; export the reports as CSV or JSON");
                }
                started = true;
                if (xml.getLocalName().equals("item")) {
                    return item();
                }
                count(0);
            }
            return null;
        } catch (XMLStreamException e) {
            throw explain(e);
        }
    }

    private SourceRecord item() throws XMLStreamException, UnreadableFileException {
        long line = xml.getLocation().getLineNumber();
        List<RecordField> fields = new ArrayList<>();
        elements = 0;
        element(fields, 1);
        elements = 0;
        // The title is the summary with the key in front.
        if (fields.stream().anyMatch(field -> field.name().equals("summary"))) {
            fields.removeIf(field -> field.name().equals("title"));
        }
        return new SourceRecord(line, withCustomNames(fields), RecordShape.LISTED);
    }

    /** Adds a field for the current element and each one in it, named by the element alone. */
    private void element(List<RecordField> fields, int depth) throws XMLStreamException, UnreadableFileException {
        count(depth);
        String name = xml.getLocalName();
        StringBuilder value = new StringBuilder();
        while (xml.next() != END_ELEMENT) {
            if (xml.isStartElement()) {
                element(fields, depth + 1);
            } else if (xml.isCharacters()) {
                value.append(xml.getText());
            }
        }
        fields.add(new RecordField(
                name, HTML.contains(name) ? HtmlToText.textIfMarkedUp(value.toString()) : value.toString()));
    }

    private void count(int depth) throws UnreadableFileException {
        if (depth > ReadLimits.NESTING || ++elements > ReadLimits.RECORD_VALUES) {
            String what = depth > ReadLimits.NESTING ? ReadLimits.TOO_DEEP : ReadLimits.TOO_LARGE;
            throw UnreadableFileException.fromHereOn(xml.getLocation().getLineNumber(), what);
        }
    }

    private static List<RecordField> withCustomNames(List<RecordField> fields) {
        List<RecordField> named = new ArrayList<>();
        String custom = "";
        for (RecordField field : fields) {
            custom = field.name().equals("customfieldname") ? field.value() : custom;
            named.add(field.name().equals("customfieldvalue") ? new RecordField(custom, field.value()) : field);
        }
        return named;
    }

    private static UnreadableFileException explain(XMLStreamException e) {
        String what = e.getNestedException() instanceof IOException cause
                ? UnreadableFileException.from(cause).reason()
                : "is not well-formed XML";
        return UnreadableFileException.fromHereOn(
                e.getLocation() == null ? 0 : e.getLocation().getLineNumber(), what);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
