package dev.triage.db.search;

import dev.triage.domain.similar.Similarity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;

/** Looks terms up in an index, and remembers how many reports have each. */
final class TermWeights {
    private static final int MOST_REMEMBERED = 300_000;

    private final IndexReader index;
    private final List<TermsEnum> segments = new ArrayList<>();
    private final Map<String, Integer> reportsByTerm = new HashMap<>();

    TermWeights(IndexReader index) throws IOException {
        this.index = index;
        for (LeafReaderContext segment : index.leaves()) {
            segments.add(Terms.getTerms(segment.reader(), ReportDocument.TERMS).iterator());
        }
    }

    /** The terms of one segment, in the order of the index's leaves. */
    TermsEnum of(LeafReaderContext segment) {
        return segments.get(segment.ord);
    }

    int reportsWith(String term) throws IOException {
        Integer known = reportsByTerm.get(term);
        if (known != null) {
            return known;
        }
        BytesRef bytes = new BytesRef(term);
        int reports = 0;
        for (TermsEnum terms : segments) {
            reports += terms.seekExact(bytes) ? terms.docFreq() : 0;
        }
        if (reportsByTerm.size() == MOST_REMEMBERED) {
            reportsByTerm.clear();
        }
        reportsByTerm.put(term, reports);
        return reports;
    }

    double rarity(String term) throws IOException {
        return Similarity.rarityWeight(reportsWith(term), index.maxDoc());
    }

    /** The TF-IDF vector, of length 1. */
    Map<String, Double> vector(Map<String, Integer> counts) throws IOException {
        Map<String, Double> vector = new HashMap<>();
        double squares = 0;
        for (Map.Entry<String, Integer> term : counts.entrySet()) {
            double weight = Similarity.frequencyWeight(term.getValue()) * rarity(term.getKey());
            vector.put(term.getKey(), weight);
            squares += weight * weight;
        }
        double length = Math.sqrt(squares);
        vector.replaceAll((term, weight) -> weight / length);
        return vector;
    }
}
