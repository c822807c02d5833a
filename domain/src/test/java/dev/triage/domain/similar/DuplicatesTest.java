package dev.triage.domain.similar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DuplicatesTest {
    @Test
    void aDuplicateFollowsItsOriginalAndKeepsItsPlaceWithoutOne() {
        assertThat(ordered(Map.of(1L, 3L, 5L, 3L, 6L, 1L, 2L, 99L))).containsExactly(2L, 3L, 1L, 6L, 5L, 4L);
        assertThat(ordered(Map.of())).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
    }

    @Property(seed = "1", tries = 200)
    void everyItemComesOnceEvenInACycle(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Long, Long> links = new HashMap<>();
        random.longs(5, 1, 7).forEach(id -> links.put(id, random.nextLong(1, 9)));

        assertThat(ordered(links)).containsExactlyInAnyOrder(1L, 2L, 3L, 4L, 5L, 6L);
    }

    private static List<Long> ordered(Map<Long, Long> links) {
        Map<Long, Duplicates.Original> originals = new HashMap<>();
        links.forEach((id, original) -> originals.put(id, new Duplicates.Original(original, "K", false)));
        List<Long> ordered = new ArrayList<>();
        new Duplicates(originals).underOriginals(() -> Stream.of(1L, 2L, 3L, 4L, 5L, 6L), id -> id, ordered::add);
        return ordered;
    }
}
