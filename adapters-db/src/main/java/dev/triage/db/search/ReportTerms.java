package dev.triage.db.search;

import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.GENERATE_NUMBER_PARTS;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.GENERATE_WORD_PARTS;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.PRESERVE_ORIGINAL;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.SPLIT_ON_CASE_CHANGE;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.STEM_ENGLISH_POSSESSIVE;

import dev.triage.domain.similar.Similarity;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.cjk.CJKWidthFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/**
 * Cuts a text into terms. {@code fs.S3AFileSystem} gives {@code fs}, {@code s3afilesystem} and that name's parts, so a
 * stack trace meets the prose about it. Japanese, Chinese and Korean give pairs of characters, which need no dictionary.
 */
final class ReportTerms extends Analyzer {
    private static final int PARTS = GENERATE_WORD_PARTS | GENERATE_NUMBER_PARTS | STEM_ENGLISH_POSSESSIVE;

    @Override
    protected TokenStreamComponents createComponents(String field) {
        Tokenizer words = new StandardTokenizer();
        TokenStream terms = new CJKBigramFilter(new CJKWidthFilter(words));
        terms = new WordDelimiterGraphFilter(terms, PARTS, null);
        terms = new WordDelimiterGraphFilter(terms, PARTS | SPLIT_ON_CASE_CHANGE | PRESERVE_ORIGINAL, null);
        return new TokenStreamComponents(words, new PorterStemFilter(new LowerCaseFilter(terms)));
    }

    /** How often each term counts. */
    Map<String, Integer> count(String title, String body) throws IOException {
        Map<String, Integer> counts = new HashMap<>();
        add(title, Similarity.TITLE_WEIGHT, counts);
        add(body, 1, counts);
        return counts;
    }

    private void add(String text, int weight, Map<String, Integer> counts) throws IOException {
        try (TokenStream terms = tokenStream("", text)) {
            CharTermAttribute term = terms.addAttribute(CharTermAttribute.class);
            terms.reset();
            while (terms.incrementToken()) {
                counts.merge(term.toString(), weight, Integer::sum);
            }
            terms.end();
        }
    }
}
