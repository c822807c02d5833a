package dev.triage.files.format;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.triage.files.fields.Html;
import dev.triage.files.fields.RawRecord;
import dev.triage.files.fields.RawRecord.Field;
import dev.triage.files.source.Limits;
import dev.triage.files.source.Text;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The items of Jira's XML export, which is RSS. No DTD is read, and so no entity of the file's own. */
final class JiraXmlRecords implements Records {
    private static final Set<String> HTML = Set.of("description", "environment", "comment", "customfieldvalue");

    private final Text text;
    private final XMLStreamReader xml;
    private boolean started;
    private int elements;

    JiraXmlRecords(Text text) throws IOException {
        this.text = text;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        if (text.head().contains("<!ENTITY")
                && text.head().indexOf("<!ENTITY") < text.head().indexOf("<rss")) {
            throw new Unreadable("declares XML entities, which are not read");
        }
        try {
            text.skip(text.head().length() - text.head().stripLeading().length());
            xml = factory.createXMLStreamReader(text);
        } catch (XMLStreamException e) {
            throw worded(e);
        }
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        text.nextRecord();
        try {
            while (xml.hasNext()) {
                if (xml.next() != START_ELEMENT) {
                    continue;
                }
                if (!started && !xml.getLocalName().equals("rss")) {
                    throw new Unreadable("is XML, but not an export of Jira; export the reports as CSV or JSON");
                }
                started = true;
                if (xml.getLocalName().equals("item")) {
                    return item();
                }
                count(0);
            }
            return null;
        } catch (XMLStreamException e) {
            throw worded(e);
        }
    }

    private RawRecord item() throws XMLStreamException, Unreadable {
        long line = xml.getLocation().getLineNumber();
        List<Field> fields = new ArrayList<>();
        elements = 0;
        element(fields, 1);
        elements = 0;
        // The title is the summary with the key in front.
        if (fields.stream().anyMatch(field -> field.name().equals("summary"))) {
            fields.removeIf(field -> field.name().equals("title"));
        }
        return new RawRecord(line, withCustomNames(fields), RawRecord.Kind.LISTED);
    }

    /** Adds a field for the current element and each one in it, named by the element alone. */
    private void element(List<Field> fields, int depth) throws XMLStreamException, Unreadable {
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
        fields.add(new Field(name, HTML.contains(name) ? Html.textIfMarkedUp(value.toString()) : value.toString()));
    }

    private void count(int depth) throws Unreadable {
        if (depth > Limits.NESTING || ++elements > Limits.RECORD_VALUES) {
            String what = depth > Limits.NESTING ? Limits.TOO_DEEP : Limits.TOO_LARGE;
            throw Unreadable.fromHereOn(xml.getLocation().getLineNumber(), what);
        }
    }

    private static List<Field> withCustomNames(List<Field> fields) {
        List<Field> named = new ArrayList<>();
        String custom = "";
        for (Field field : fields) {
            custom = field.name().equals("customfieldname") ? field.value() : custom;
            named.add(field.name().equals("customfieldvalue") ? new Field(custom, field.value()) : field);
        }
        return named;
    }

    private static Unreadable worded(XMLStreamException e) {
        String what = e.getNestedException() instanceof IOException cause
                ? Unreadable.from(cause).reason()
                : "is not well-formed XML";
        return Unreadable.fromHereOn(
                e.getLocation() == null ? 0 : e.getLocation().getLineNumber(), what);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
