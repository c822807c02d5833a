package dev.triage.cli.review;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.ReviewUseCases;
import dev.triage.ports.in.ReviewUseCases.Reviewed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Accept or correct a ticket. Your values outrank the model's from then on.")
public final class ReviewCommand implements Callable<Integer> {
    private static final int LINES_SHOWN = 40;
    private static final int VALUE_WIDTH = 60;

    private final CliEnvironment cli;

    @Parameters(
            paramLabel = "KEY [FIELD=VALUE]",
            description =
                    "The reports, and then the values to give their tickets. With no values, the tickets are accepted.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = "--id",
            paramLabel = "ID",
            order = 1,
            description = "A report_id, where a key belongs to several reports. May repeat.")
    List<Long> ids = new ArrayList<>();

    @Option(
            names = "--from",
            paramLabel = "FILE",
            order = 2,
            description = "Take the edited cells of an exported sheet: .csv or .xlsx.")
    @Nullable
    String from;

    @Option(names = "--undo", order = 3, description = "Return to the model's answer.")
    boolean undo;

    @Option(names = "--note", paramLabel = "TEXT", order = 4, description = "Why, for the audit trail.")
    @Nullable
    String note;

    @Mixin
    CommonOptions common = new CommonOptions();

    public ReviewCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        List<String> keys = new ArrayList<>();
        Map<String, String> values = new LinkedHashMap<>();
        for (String argument : arguments) {
            String[] parts = argument.split("=", 2);
            // A key may have an equals sign too.
            if (parts.length == 1 || (keys.isEmpty() && ids.isEmpty())) {
                keys.add(argument);
            } else if (values.put(parts[0].strip(), parts[1]) != null) {
                throw new InvalidInput(parts[0] + " is given twice. For a list, put commas between the items.");
            }
        }
        ReportFilter named = ReportFilter.named(keys, ids);
        if (named.namesReports() == (from != null) || (undo && (from != null || !values.isEmpty()))) {
            throw new InvalidInput(
                    "Give KEY to accept a ticket, KEY FIELD=VALUE to correct it, KEY --undo, or --from FILE.");
        }
        ReviewUseCases reviews = common.useCases(cli).reviews();
        if (from != null) {
            print(reviews.reviewSheet(cli.path(from), note));
        } else if (undo) {
            int undone = reviews.undo(named, note);
            cli.say(
                    undone == 0
                            ? "There was no review to undo."
                            : "Back to the model's answer for " + Phrases.count(undone, "ticket") + ".");
        } else {
            print(reviews.review(named, values, note));
        }
        return ExitCode.DONE;
    }

    private void print(ReviewUseCases.SheetResult sheet) {
        print(sheet.corrected());
        cli.say("Read " + Phrases.count(sheet.rows(), "row") + ", and corrected "
                + Phrases.count(sheet.corrected().size(), "ticket") + ".");
        if (!sheet.passedOver().isEmpty()) {
            cli.say("Left alone: " + Phrases.count(sheet.passedOver().size(), "cell")
                    + " with an answer that the model once gave, as in "
                    + sheet.passedOver().get(0)
                    + ". To set such a value:\n  " + common.suggest("review KEY FIELD=VALUE"));
        }
    }

    private void print(List<Reviewed> tickets) {
        tickets.stream()
                .limit(LINES_SHOWN)
                .forEach(ticket -> cli.say(ticket.key() + ": "
                        + (ticket.fields().isEmpty()
                                ? "accepted"
                                : ticket.fields().stream()
                                        .map(field -> field + " " + shown(ticket.before(), field) + " -> "
                                                + shown(ticket.after(), field))
                                        .collect(Collectors.joining(", ")))));
        if (tickets.size() > LINES_SHOWN) {
            cli.say("And " + Phrases.number(tickets.size() - LINES_SHOWN) + " more, in audit_reviews.");
        }
    }

    private static String shown(Ticket ticket, String field) {
        return DisplayWidth.cut(DisplayWidth.oneLine(ticket.fields().getOrDefault(field, "(none)")), VALUE_WIDTH);
    }
}
