package dev.triage.ports.out;

import dev.triage.domain.PromptContext;
import dev.triage.domain.similar.Match;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the other reports that each due report is to be shown, so that every backend and worker sends the same. */
public interface SimilarStore {
    IndexSource indexSource();

    /** The reports whose current ticket a person has reviewed. */
    Set<Long> reviewed();

    /** Drops what earlier runs chose, except for reports that are in a message batch. */
    void clear();

    void add(Map<Long, Neighbours> byRevisionId);

    /** From now on, this run's due reports come with what was added. */
    void show(long runId, boolean duplicates, int examples);

    /** For a prompt that is not a due report's. */
    PromptContext examples(List<Match> examples);

    record Neighbours(List<Match> candidates, List<Match> examples) {}
}
