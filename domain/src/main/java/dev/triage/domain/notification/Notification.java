package dev.triage.domain.notification;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One message to a chat. It quotes no error, since that may quote a confidential report.
 *
 * @param broke whether the run ended in an error of which the ledger may know nothing
 * @param filter what the tickets match, in words
 * @param keys of the tickets that newly match
 */
public record Notification(String ledger, boolean broke, List<TroubledRun> runs, String filter, List<String> keys) {
    private static final int RUNS_TOLD = 10;
    private static final int KEYS_NAMED = 10;
    private static final int LONGEST_QUOTE = 120;

    /** Empty if there is nothing to tell. */
    public Optional<String> text() {
        List<String> lines = new ArrayList<>();
        int leftOut = Math.max(0, runs.size() - RUNS_TOLD);
        if (leftOut > 0) {
            lines.add("Earlier runs that went wrong: " + leftOut + ".");
        }
        runs.stream().skip(leftOut).forEach(run -> describe(run, lines));
        if (broke) {
            lines.add(
                    "A run could not start, or broke off. Its log says why: a missing input or key, a wrong setting, or the ledger.");
        }
        if (!keys.isEmpty()) {
            lines.add(keys.size() + (keys.size() == 1 ? " new ticket matches " : " new tickets match ") + quote(filter)
                    + ": "
                    + quoteAll(keys.stream().limit(KEYS_NAMED).toList())
                    + (keys.size() > KEYS_NAMED ? " and " + (keys.size() - KEYS_NAMED) + " more" : ""));
        }
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of("triage, ledger " + quote(ledger) + "\n" + String.join("\n", lines));
    }

    private static void describe(TroubledRun run, List<String> lines) {
        String name = "Run " + run.id();
        RunHalt.Cause cause = run.cause();
        if (run.outcome() != RunOutcome.COMPLETED) {
            lines.add(name
                    + (run.outcome() == RunOutcome.HALTED ? " " : " was ")
                    + run.outcome().label()
                    + (cause == null ? "." : " (" + cause.label() + ")" + explain(cause) + "."));
        }
        if (run.problems() > 0) {
            // A tracker's address may name a confidential issue.
            List<String> files = run.places().stream()
                    .filter(place -> !place.contains("://"))
                    .map(place -> place.substring(place.lastIndexOf('/') + 1))
                    .toList();
            lines.add(name + " could not read " + run.problems()
                    + (run.problems() == 1 ? " file or record" : " files or records")
                    + (files.isEmpty() ? "." : ", in " + quoteAll(files) + "."));
        }
    }

    private static String explain(RunHalt.Cause cause) {
        return switch (cause) {
            case AUTH -> ": its credentials were refused";
            case BILLING -> ": no credit is left, or a spend limit is reached";
            case SETUP -> ": the service refuses its requests";
            case BUDGET -> ": its budget is spent";
            case OUTAGE -> ": the service does not answer";
            case VALIDATION -> ": answer after answer fails the schema";
            default -> "";
        };
    }

    private static String quoteAll(List<String> texts) {
        return texts.stream().map(Notification::quote).collect(Collectors.joining(", "));
    }

    /** As code, so that it is no link or markup. Slack mentions with {@code <!here>}, and other chats with {@code @here}. */
    private static String quote(String text) {
        String cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…"
                : text;
        return "`"
                + cut.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ")
                        .replace('`', '\'')
                        .replace('@', '＠')
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                + "`";
    }
}
