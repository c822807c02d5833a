package dev.triage.db.search;

import dev.triage.domain.similar.IndexedReport;
import dev.triage.domain.similar.Similarity;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.StringTokenizer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.FloatDocValuesField;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;

/** How a report is laid out in the index: its terms as postings, and the same terms and its facts as doc values. */
final class ReportDocument {
    static final String TERMS = "terms";
    static final String ID = "id";
    static final String REVISION = "revision";
    static final String CREATED = "created";
    static final String PROJECT = "project";
    static final String CONFIDENTIAL = "confidential";
    static final String LENGTH = "length";
    private static final String COUNTS = "counts";
    private static final FieldType COUNTED = new FieldType();

    static {
        COUNTED.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        COUNTED.setOmitNorms(true);
    }

    private ReportDocument() {}

    static Term idTerm(long reportId) {
        return new Term(ID, Long.toString(reportId));
    }

    static Document of(IndexedReport report, Map<String, Integer> counts) {
        StringBuilder text = new StringBuilder();
        double squares = 0;
        for (Map.Entry<String, Integer> term : counts.entrySet()) {
            text.append(term.getKey()).append(' ').append(term.getValue()).append(' ');
            squares += Math.pow(Similarity.frequencyWeight(term.getValue()), 2);
        }

        Document document = new Document();
        document.add(new StringField(ID, idTerm(report.id()).text(), Field.Store.NO));
        document.add(new Field(TERMS, new CountedTerms(counts), COUNTED));
        document.add(new BinaryDocValuesField(COUNTS, new BytesRef(text)));
        document.add(new NumericDocValuesField(ID, report.id()));
        document.add(new NumericDocValuesField(REVISION, report.revisionId()));
        document.add(new SortedDocValuesField(PROJECT, new BytesRef(report.project())));
        document.add(new NumericDocValuesField(CONFIDENTIAL, report.confidential() ? 1 : 0));
        document.add(new NumericDocValuesField(CREATED, report.createdSecond()));
        document.add(new FloatDocValuesField(LENGTH, (float) Math.sqrt(squares)));
        return document;
    }

    static Map<String, Integer> counts(IndexReader index, int doc) throws IOException {
        LeafReaderContext segment = index.leaves().get(ReaderUtil.subIndex(doc, index.leaves()));
        BinaryDocValues values = segment.reader().getBinaryDocValues(COUNTS);
        values.advanceExact(doc - segment.docBase);
        Map<String, Integer> counts = new HashMap<>();
        for (StringTokenizer words = new StringTokenizer(values.binaryValue().utf8ToString(), " ");
                words.hasMoreTokens(); ) {
            counts.put(words.nextToken(), Integer.valueOf(words.nextToken()));
        }
        return counts;
    }

    private static final class CountedTerms extends TokenStream {
        private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
        private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
        private final Iterator<Map.Entry<String, Integer>> counts;

        CountedTerms(Map<String, Integer> counts) {
            this.counts = counts.entrySet().iterator();
        }

        @Override
        public boolean incrementToken() {
            if (!counts.hasNext()) {
                return false;
            }
            Map.Entry<String, Integer> next = counts.next();
            term.setEmpty().append(next.getKey());
            frequency.setTermFrequency(next.getValue());
            return true;
        }
    }
}
