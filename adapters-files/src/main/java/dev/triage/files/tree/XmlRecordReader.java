package dev.triage.files.tree;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The reports in XML, by the names of their elements. No DTD is read, and so no entity of the file's own. */
public final class XmlRecordReader implements RecordReader {
    private static final Set<String> REPORTS = Set.of("item", "entry", "bug", "issue", "ticket", "defect", "bugreport");
    private static final Set<String> MAY_BE_EMPTY = Set.of("rss", "bugzilla", "issues");
    private static final Pattern OWN_ENTITY = Pattern.compile("<!DOCTYPE[^>\\[]{0,500}+\\[[^]]{0,5000}?<!ENTITY");

    private final BoundedTextReader text;
    private final XMLStreamReader xml;
    private String root = "";
    private String address = "";
    private boolean anyRead;
    private int elements;

    public XmlRecordReader(BoundedTextReader text) throws IOException {
        this.text = text;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        if (OWN_ENTITY
                .matcher(text.head())
                .region(0, Math.min(text.head().length(), 2000))
                .find()) {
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
        elements = 0;
        try {
            while (xml.hasNext()) {
                if (xml.next() != START_ELEMENT) {
                    continue;
                }
                if (root.isEmpty()) {
                    root = xml.getLocalName();
                    address = Objects.toString(xml.getAttributeValue(null, "urlbase"), "");
                }
                long line = xml.getLocation().getLineNumber();
                if (opensAReport() && element(1) instanceof Map<?, ?> report) {
                    anyRead = true;
                    return TreeComments.record(
                            XmlDialects.usual(report, root, address), line, RecordShape.LISTED, null);
                }
                count(0);
            }
        } catch (XMLStreamException e) {
            throw explain(e);
        }
        if (!anyRead && !MAY_BE_EMPTY.contains(root)) {
            throw new UnreadableFileException(
                    "is XML, but lists no bug, issue or item; export the reports as CSV or JSON");
        }
        return null;
    }

    private boolean opensAReport() {
        String name = xml.getLocalName().toLowerCase(Locale.ROOT);
        return root.equals("rss") ? name.equals("item") : REPORTS.contains(name);
    }

    /** The current element's text or, if it has none, a map of its attributes and children. A comment keeps both. */
    private Object element(int depth) throws XMLStreamException, UnreadableFileException {
        count(depth);
        boolean comment = xml.getLocalName().equals("comment");
        Map<String, Object> parts = new LinkedHashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            parts.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        Map<String, List<Object>> children = new LinkedHashMap<>();
        StringBuilder value = new StringBuilder();
        while (xml.next() != END_ELEMENT) {
            if (xml.isStartElement()) {
                children.computeIfAbsent(xml.getLocalName(), first -> new ArrayList<>(1))
                        .add(element(depth + 1));
            } else if (xml.isCharacters()) {
                value.append(xml.getText());
            }
        }
        children.forEach((name, items) -> parts.put(name, items.size() == 1 ? items.get(0) : items));
        String content = value.toString();
        if (comment && !content.isBlank()) {
            parts.put("body", content);
        }
        return parts.isEmpty() || (!comment && children.isEmpty() && !content.isBlank()) ? content : parts;
    }

    private void count(int depth) throws UnreadableFileException {
        if (depth > ReadLimits.NESTING || ++elements > ReadLimits.RECORD_VALUES) {
            String what = depth > ReadLimits.NESTING ? ReadLimits.TOO_DEEP : ReadLimits.TOO_LARGE;
            throw UnreadableFileException.fromHereOn(xml.getLocation().getLineNumber(), what);
        }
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
