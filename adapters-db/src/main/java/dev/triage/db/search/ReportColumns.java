package dev.triage.db.search;

import dev.triage.domain.similar.IndexedReport;
import java.io.IOException;
import java.util.BitSet;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/** The facts of every document, in arrays: a search looks at those of very many. */
final class ReportColumns {
    private final long[] ids;
    private final long[] revisionIds;
    private final long[] created;
    private final float[] lengths;
    private final String[] projects;
    private final BitSet confidential = new BitSet();
    private final @Nullable Bits live;

    ReportColumns(IndexReader index) throws IOException {
        this.ids = new long[index.maxDoc()];
        this.revisionIds = new long[ids.length];
        this.created = new long[ids.length];
        this.lengths = new float[ids.length];
        this.projects = new String[ids.length];
        this.live = MultiBits.getLiveDocs(index);
        for (LeafReaderContext segment : index.leaves()) {
            read(segment, ReportDocument.ID, (doc, value) -> ids[doc] = value);
            read(segment, ReportDocument.REVISION, (doc, value) -> revisionIds[doc] = value);
            read(segment, ReportDocument.CREATED, (doc, value) -> created[doc] = value);
            read(segment, ReportDocument.LENGTH, (doc, value) -> lengths[doc] = Float.intBitsToFloat((int) value));
            read(segment, ReportDocument.CONFIDENTIAL, (doc, value) -> confidential.set(doc, value == 1));
            readProjects(segment);
        }
    }

    IndexedReport report(int doc) {
        return new IndexedReport(ids[doc], revisionIds[doc], created[doc], projects[doc], confidential.get(doc));
    }

    /** False for a document that a later text has replaced. */
    boolean isLive(int doc) {
        return live == null || live.get(doc);
    }

    float length(int doc) {
        return lengths[doc];
    }

    private interface ColumnWriter {
        void set(int doc, long value);
    }

    private static void read(LeafReaderContext segment, String field, ColumnWriter column) throws IOException {
        NumericDocValues values = DocValues.getNumeric(segment.reader(), field);
        while (values.nextDoc() != NumericDocValues.NO_MORE_DOCS) {
            column.set(segment.docBase + values.docID(), values.longValue());
        }
    }

    private void readProjects(LeafReaderContext segment) throws IOException {
        SortedDocValues values = DocValues.getSorted(segment.reader(), ReportDocument.PROJECT);
        String[] names = new String[values.getValueCount()];
        for (int ord = 0; ord < names.length; ord++) {
            names[ord] = values.lookupOrd(ord).utf8ToString();
        }
        while (values.nextDoc() != SortedDocValues.NO_MORE_DOCS) {
            projects[segment.docBase + values.docID()] = names[values.ordValue()];
        }
    }
}
