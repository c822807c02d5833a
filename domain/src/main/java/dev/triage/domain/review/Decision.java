package dev.triage.domain.review;

import dev.triage.domain.CompactJson;
import org.jspecify.annotations.Nullable;

/**
 * A person's value for one field of a ticket or, with no field, their acceptance of the ticket.
 *
 * @param json the value; null takes the field out of the ticket
 * @param modelValue what the model had answered at the time, as in {@link Ticket#fields}
 * @param lapsedInTask the version of the task from which on the schema has no place for the value
 */
public record Decision(
        @Nullable String field,
        @Nullable String json,
        @Nullable String modelValue,
        Signature signature,
        @Nullable Integer lapsedInTask) {

    public static Decision acceptance(Signature signature) {
        return new Decision(null, null, null, signature, null);
    }

    /** As in {@link Ticket#fields}. */
    public @Nullable String value() {
        return json == null || json.equals("null") ? null : CompactJson.text(json);
    }

    public boolean appliesIn(int taskVersion) {
        return lapsedInTask == null || taskVersion < lapsedInTask;
    }

    public Decision lapsedIn(@Nullable Integer taskVersion) {
        return new Decision(field, json, modelValue, signature, taskVersion);
    }
}
