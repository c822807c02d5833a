package dev.triage.db.search;

import dev.triage.domain.similar.Similarity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;

/**
 * Picks the reports that are worth scoring, by an estimate from the postings of a query's weightiest terms. The true
 * score needs the rarity of each of a report's own terms, which changes as the ledger grows.
 */
final class Shortlist {
    /** Bounds the work of a search, whatever the size of the query or of the ledger. Common words are what it cuts. */
    private static final int MOST_POSTINGS = 100_000;

    private record Estimate(int doc, double score) {}

    private final IndexReader index;
    private final TermWeights weights;
    private final ReportColumns columns;
    private final float[] sums;
    private final int[] touched;
    private int touchedCount;

    Shortlist(IndexReader index, TermWeights weights, ReportColumns columns) {
        this.index = index;
        this.weights = weights;
        this.columns = columns;
        this.sums = new float[index.maxDoc()];
        this.touched = new int[index.maxDoc()];
    }

    List<Integer> pick(Map<String, Double> query, IntToLongFunction secondsApart, IntPredicate eligible, long size)
            throws IOException {
        double typicalRarity = accumulate(query);
        PriorityQueue<Estimate> best = new PriorityQueue<>(Comparator.comparingDouble(Estimate::score));
        double toBeat = 0;
        for (int i = 0; i < touchedCount; i++) {
            int doc = touched[i];
            double cosine = sums[doc] / (columns.length(doc) * typicalRarity);
            sums[doc] = 0;
            if (cosine > toBeat && eligible.test(doc)) {
                best.add(new Estimate(doc, Similarity.score(cosine, secondsApart.applyAsLong(doc))));
                if (best.size() > size) {
                    best.remove();
                    toBeat = best.element().score();
                }
            }
        }
        touchedCount = 0;
        return best.stream().map(Estimate::doc).toList();
    }

    /** Returns the typical rarity of the query's terms, which stands in for that of each report's. */
    private double accumulate(Map<String, Double> query) throws IOException {
        List<Map.Entry<String, Double>> terms = new ArrayList<>(query.entrySet());
        terms.sort(Map.Entry.<String, Double>comparingByValue().reversed());
        long postings = 0;
        double squares = 0;
        for (Map.Entry<String, Double> term : terms) {
            int reports = weights.reportsWith(term.getKey());
            double rarity = weights.rarity(term.getKey());
            squares += Math.pow(term.getValue() / rarity, 2);
            // Until a second report has turned up, even the commonest word is better than none.
            if (reports > 0 && (postings + reports <= MOST_POSTINGS || touchedCount <= 1)) {
                postings += reports;
                addPostings(new BytesRef(term.getKey()), term.getValue() * rarity);
            }
        }
        return 1 / Math.sqrt(squares);
    }

    private void addPostings(BytesRef term, double weight) throws IOException {
        for (LeafReaderContext segment : index.leaves()) {
            TermsEnum terms = weights.of(segment);
            if (!terms.seekExact(term)) {
                continue;
            }
            PostingsEnum postings = terms.postings(null, PostingsEnum.FREQS);
            while (postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                int doc = segment.docBase + postings.docID();
                if (sums[doc] == 0) {
                    touched[touchedCount++] = doc;
                }
                int count = postings.freq();
                sums[doc] += (float) (count == 1 ? weight : weight * Similarity.frequencyWeight(count));
            }
        }
    }
}
