package dev.triage.db.search;

import dev.triage.ports.out.IndexSource;
import dev.triage.ports.out.IndexSource.Position;
import dev.triage.ports.out.SearchIndex;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.index.LogMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.store.NoLockFactory;

/** Brings an index up to the end of its ledger. Each commit holds the position that it has reached. */
record IndexUpdate(Directory directory, IndexSource source, boolean keep, LongPredicate goOn) {
    /** Raise it when the terms or the fields change, and every index is rebuilt. */
    private static final String POSITION = "position-1";

    private static final int PAGE = 4_000;

    static SearchIndex.Searcher inFolder(Path path, IndexSource source, boolean keep, LongPredicate goOn)
            throws IOException {
        return new IndexUpdate(new MMapDirectory(path, NoLockFactory.INSTANCE), source, keep, goOn).run();
    }

    static SearchIndex.Searcher inMemory(IndexSource source, LongPredicate goOn) {
        try {
            return new IndexUpdate(new ByteBuffersDirectory(), source, true, goOn).run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private SearchIndex.Searcher run() throws IOException {
        Position end = source.end();
        Optional<Position> stored = storedPosition();
        if (stored.equals(Optional.of(end))) {
            return new LuceneSearcher(DirectoryReader.open(directory));
        }
        Optional<List<Long>> changed = stored.flatMap(source::changedSince);
        if (changed.isEmpty()) {
            deleteAllBut(List.of(IndexFolder.LOCK));
        }
        List<String> before = List.of(directory.listAll());
        try {
            return write(
                    changed.orElse(List.of()),
                    changed.isEmpty() ? 0 : stored.orElseThrow().lastReportId(),
                    end);
        } finally {
            if (!keep) {
                deleteAllBut(before); // The searcher has them mapped.
            }
        }
    }

    private SearchIndex.Searcher write(List<Long> changed, long first, Position end) throws IOException {
        // A search looks each term up in every segment, so there must be few. A large update merges once, at its end.
        boolean large = changed.size() + end.lastReportId() - first > PAGE;
        LogMergePolicy merges = new LogByteSizeMergePolicy();
        merges.setMergeFactor(large ? 50 : 3);
        IndexWriterConfig config = new IndexWriterConfig()
                .setCommitOnClose(false)
                .setRAMBufferSizeMB(48)
                .setMergePolicy(merges)
                .setMergeScheduler(new SerialMergeScheduler());
        try (IndexWriter writer = new IndexWriter(directory, config);
                ReportTerms terms = new ReportTerms()) {

            for (int from = 0; from < changed.size(); from += PAGE) {
                List<Long> ids = changed.subList(from, Math.min(from + PAGE, changed.size()));
                writer.deleteDocuments(ids.stream().map(ReportDocument::idTerm).toArray(Term[]::new));
                add(ids, writer, terms);
            }

            long last = first;
            while (last < end.lastReportId() && goOn.test(last - first)) {
                long next = Math.min(last + PAGE, end.lastReportId());
                add(LongStream.rangeClosed(last + 1, next).boxed().toList(), writer, terms);
                last = next;
            }
            if (large && last == end.lastReportId() && last - first > first) {
                writer.forceMerge(1);
            }
            if (keep) {
                writer.setLiveCommitData(Map.of(POSITION, text(end.upTo(last))).entrySet());
                writer.commit();
            }
            return new LuceneSearcher(DirectoryReader.open(writer));
        }
    }

    private void add(List<Long> reportIds, IndexWriter writer, ReportTerms terms) throws IOException {
        for (IndexSource.IndexEntry entry : source.entries(reportIds)) {
            writer.addDocument(ReportDocument.of(entry.report(), terms.count(entry.title(), entry.body())));
        }
    }

    private void deleteAllBut(List<String> kept) throws IOException {
        for (String file : directory.listAll()) {
            if (!kept.contains(file)) {
                directory.deleteFile(file);
            }
        }
    }

    /** Empty if the index is missing, damaged or of another format. Every file's checksum is verified. */
    private Optional<Position> storedPosition() {
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            for (LeafReaderContext segment : reader.leaves()) {
                segment.reader().checkIntegrity();
            }
            return Optional.ofNullable(reader.getIndexCommit().getUserData().get(POSITION))
                    .map(text -> Stream.of(text.split(" "))
                            .mapToLong(Long::parseLong)
                            .toArray())
                    .map(parts -> new Position(parts[0], parts[1], parts[2], parts[3]));
        } catch (IOException | RuntimeException damaged) {
            return Optional.empty();
        }
    }

    private static String text(Position at) {
        return at.runId() + " " + at.runStartedMillis() + " " + at.lastChangeId() + " " + at.lastReportId();
    }
}
