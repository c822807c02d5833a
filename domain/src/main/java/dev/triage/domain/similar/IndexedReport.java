package dev.triage.domain.similar;

/**
 * What a search knows of a report, apart from its words.
 *
 * @param createdSecond when its tracker says it was created, or else when the ledger first read it
 * @param project the tracker's project that it was read from, or else empty
 */
public record IndexedReport(long id, long revisionId, long createdSecond, String project, boolean confidential) {
    /** No two reports are each earlier than the other, so duplicates form no cycle. */
    public boolean isEarlierThan(IndexedReport other) {
        return createdSecond == other.createdSecond ? id < other.id : createdSecond < other.createdSecond;
    }

    /** The ticket of a tracker's issue may be published there, so it must learn nothing of other projects. */
    public boolean mayBeShownTo(IndexedReport other) {
        return id != other.id && !confidential && (other.project.isEmpty() || project.equals(other.project));
    }
}
