package dev.triage.app.notification;

import dev.triage.app.query.TicketFields;
import dev.triage.app.run.AdapterFactory;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.domain.notification.Notification;
import dev.triage.ports.LedgerException;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.Notifier;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.LedgerSnapshot;
import dev.triage.ports.out.NotificationStore;
import dev.triage.ports.out.Webhook;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds each message from the ledger, and marks it as told only once it was delivered. So one that fails is not lost. */
public record NotificationService(
        LedgerDatabase database, AdapterFactory adapters, String holder, Webhook webhook, ReportFilter filter)
        implements Notifier {

    @Override
    public void checkFields(RunSettings settings) {
        if (filter.picksAll()) {
            return;
        }
        String schema = Optional.ofNullable(settings.schema())
                .or(() -> database.exists() ? database.audit().read(LedgerSnapshot::schema) : Optional.empty())
                .orElse(Task.BUILT_IN.schema());
        try {
            adapters.validator(new Task(schema, Task.BUILT_IN.instructions()));
        } catch (InvalidInput e) {
            return; // The run refuses such a schema, and names its file.
        }
        new TicketFields(Stream::empty, adapters.schemaFields(schema)).check(filter);
    }

    @Override
    public Optional<String> send(boolean runBroke) {
        Ledger opened;
        try {
            opened = database.existing().open(holder);
        } catch (InvalidInput | LedgerException e) {
            return runBroke
                    ? post(new Notification(database.name(), true, List.of(), "", List.of()))
                            .map(why -> notSent(why) + ".")
                    : Optional.of(later(String.valueOf(e.getMessage())));
        }
        try (Ledger ledger = opened) {
            NotificationStore store = ledger.notifications();
            List<NotificationStore.MatchingReport> matches = filter.picksAll() ? List.of() : store.newMatches(filter);
            List<String> keys =
                    matches.stream().map(NotificationStore.MatchingReport::key).toList();
            Optional<String> failure =
                    post(new Notification(database.name(), runBroke, store.untoldRuns(), filter.conditions(), keys));
            if (failure.isEmpty()) {
                store.markTold(filter, matches);
            }
            return failure.map(NotificationService::later);
        } catch (LedgerException e) {
            return Optional.of("The ledger could not keep track of the notification: " + e.getMessage());
        }
    }

    private Optional<String> post(Notification notification) {
        return notification.text().flatMap(webhook::post);
    }

    private static String later(String why) {
        return notSent(why) + (why.endsWith(".") ? "" : ".") + " The next run sends it.";
    }

    private static String notSent(String why) {
        return "The notification was not sent: " + why;
    }
}
