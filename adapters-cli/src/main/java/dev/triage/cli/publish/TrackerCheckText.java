package dev.triage.cli.publish;

import dev.triage.ports.in.TrackerUseCases.TrackerCheck;
import java.util.List;

/** The tracker's row in what {@code check} prints. An account that may only read will do if nothing is published. */
public record TrackerCheckText(String project, TrackerCheck check, boolean publishes) {
    public boolean passed() {
        return check.failure() == null && (check.mayWrite() || !publishes);
    }

    public List<Object> row() {
        String found = check.account() + " may read " + project
                + (check.mayWrite() ? ", and label its issues" : ", and may not label its issues")
                + (check.missing().isEmpty() ? "" : "; it lacks " + PublishText.names(check.missing()));
        return List.of("tracker", passed(), check.failure() == null ? found : check.failure());
    }
}
