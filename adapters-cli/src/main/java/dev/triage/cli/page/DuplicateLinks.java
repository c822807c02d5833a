package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import dev.triage.domain.similar.Duplicates;
import java.util.Map;
import java.util.stream.Collectors;

/** What a row says about its original and its duplicates. Each text is empty if there is none. */
final class DuplicateLinks {
    private final Duplicates duplicates;
    private final Map<Long, Long> counts;

    DuplicateLinks(Duplicates duplicates) {
        this.duplicates = duplicates;
        this.counts = duplicates.originals().values().stream()
                .collect(Collectors.groupingBy(Duplicates.Original::id, Collectors.counting()));
    }

    String originalOf(long reportId) {
        return duplicates
                .originalOf(reportId)
                .map(it -> it.closed()
                        ? "Possible regression of " + PageText.clip(it.key()) + ", which is closed"
                        : "Duplicate of " + PageText.clip(it.key()))
                .orElse("");
    }

    String duplicatesOf(long reportId) {
        Long count = counts.get(reportId);
        return count == null ? "" : "Has " + Phrases.count(count, "duplicate");
    }
}
