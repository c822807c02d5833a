package dev.triage.domain.notification;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run that did not complete, or could not read all of its input.
 *
 * @param problems the files and records that it could not read
 * @param places where the first few of them are
 */
public record TroubledRun(
        long id, RunOutcome outcome, RunHalt.@Nullable Cause cause, long problems, List<String> places) {}
