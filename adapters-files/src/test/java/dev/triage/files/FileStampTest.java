package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeOptions;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileStampTest {
    @Test
    void aStampDiffersFromThatOfTheFirstReleaseByTheReadersVersion() {
        Instant time = Instant.ofEpochSecond(17, 5000);
        String options = FileStamp.digest(new IntakeOptions("desk", null, "Kurz", List.of("Was", "Wo")));

        assertThat(FileStamp.digest(IntakeOptions.NONE)).isEmpty();
        assertThat(options).isEqualTo(HexFormat.of().toHexDigits(TextDigest.of("desk\0\0Kurz\0Was\0Wo")));
        assertThat(new FileStamp(Path.of("/a.csv"), 9, time, options, "").checkpoint())
                .isEqualTo(new Checkpoint("/a.csv", String.join("\0", "9", "17.5000", options, "2")));
    }
}
