package dev.triage.cli.common;

import dev.triage.domain.health.RunHalt;
import java.util.Optional;
import java.util.stream.Stream;

/** What to tell somebody whose run has halted. */
public final class HaltAdvice {
    private HaltAdvice() {}

    public static String of(RunHalt halt) {
        if (halt.cause() == RunHalt.Cause.SIGNAL) {
            return "Stopped. The same command goes on from here.";
        }
        return "Halted (" + halt.cause().label() + "): " + RemedyText.append(halt.detail(), halt.remedy()) + "\n"
                + cure(halt.cause()) + "\nThe same command then goes on from here.";
    }

    /** For a run's stored message, which starts with its cause if it halted. */
    public static Optional<String> forHeadline(String message) {
        return Stream.of(RunHalt.Cause.values())
                .filter(cause -> cause != RunHalt.Cause.SIGNAL && message.startsWith(cause.label() + ":"))
                .map(HaltAdvice::cure)
                .findAny();
    }

    public static String cure(RunHalt.Cause cause) {
        return switch (cause) {
            case AUTH ->
                "Check that ANTHROPIC_API_KEY holds a valid key that may use this model.\nA key for several workspaces needs ANTHROPIC_WORKSPACE_ID.\nA gateway may want ANTHROPIC_AUTH_TOKEN or ANTHROPIC_CUSTOM_HEADERS. With --provider, check that cloud's own credentials.";
            case BILLING -> "Add credit, or raise the spend limit, in the Claude Console, your gateway or your cloud.";
            case SETUP -> "Check --model, --schema and ANTHROPIC_BASE_URL.";
            case BUDGET -> "Each run has a new budget; for more at once, raise --budget or give --budget none.";
            case OUTAGE -> "Check the network, ANTHROPIC_BASE_URL, the service's status and your rate limits.";
            case VALIDATION ->
                "Suspect the schema or the instructions: `triage show KEY` gives the errors.\nA change to either reopens those failures.";
            case TRACKER -> "`triage check` tries the tracker's address, token and rights.";
            case NO_WORKER -> "Start `triage worker` with the same --db.";
            case LOST_WORKER -> "Look at the workers' logs, and see that some are running.";
            case SIGNAL -> "";
        };
    }
}
