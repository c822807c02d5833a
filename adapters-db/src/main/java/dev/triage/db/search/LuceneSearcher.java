package dev.triage.db.search;

import dev.triage.domain.ReportText;
import dev.triage.domain.similar.IndexedReport;
import dev.triage.domain.similar.Match;
import dev.triage.domain.similar.Similarity;
import dev.triage.ports.LedgerException;
import dev.triage.ports.out.SearchIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;

/** Scores a shortlist exactly. Lucene's own BM25 found fewer of the duplicates that people had marked. */
final class LuceneSearcher implements SearchIndex.Searcher {
    private static final int SHORTLIST = 20;

    private final IndexReader index;
    private final TermWeights weights;
    private final ReportColumns columns;
    private final Shortlist shortlist;

    LuceneSearcher(IndexReader index) throws IOException {
        this.index = index;
        this.weights = new TermWeights(index);
        this.columns = new ReportColumns(index);
        this.shortlist = new Shortlist(index, weights, columns);
    }

    @Override
    public List<Match> nearest(long reportId, BiPredicate<IndexedReport, IndexedReport> eligible, int limit) {
        try {
            ScoreDoc[] found =
                    new IndexSearcher(index).search(new TermQuery(ReportDocument.idTerm(reportId)), 1).scoreDocs;
            if (found.length == 0) {
                return List.of();
            }
            IndexedReport report = columns.report(found[0].doc);
            return search(
                    ReportDocument.counts(index, found[0].doc),
                    doc -> report.createdSecond() - columns.report(doc).createdSecond(),
                    doc -> eligible.test(columns.report(doc), report),
                    limit);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public List<Match> nearest(ReportText text, int limit) {
        try (ReportTerms terms = new ReportTerms()) {
            return search(
                    terms.count(Similarity.ends(text.title()), Similarity.ends(text.body())),
                    doc -> 0,
                    doc -> true,
                    limit);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            index.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private List<Match> search(
            Map<String, Integer> counts, IntToLongFunction secondsApart, IntPredicate eligible, int limit)
            throws IOException {
        Map<String, Double> query = weights.vector(counts);
        List<Match> matches = new ArrayList<>();
        for (int doc : shortlist.pick(
                query, secondsApart, it -> columns.isLive(it) && eligible.test(it), Math.max(SHORTLIST, 2L * limit))) {
            double cosine = 0;
            for (Map.Entry<String, Double> term :
                    weights.vector(ReportDocument.counts(index, doc)).entrySet()) {
                cosine += term.getValue() * query.getOrDefault(term.getKey(), 0.0);
            }
            IndexedReport report = columns.report(doc);
            matches.add(new Match(
                    report.id(), report.revisionId(), Similarity.score(cosine, secondsApart.applyAsLong(doc))));
        }
        return matches.stream()
                .sorted(Comparator.comparingDouble(Match::score).reversed().thenComparingLong(Match::reportId))
                .limit(limit)
                .toList();
    }

    private static LedgerException failure(IOException cause) {
        return new LedgerException("Cannot read the search index: " + cause, cause);
    }
}
