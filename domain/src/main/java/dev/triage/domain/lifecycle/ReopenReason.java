package dev.triage.domain.lifecycle;

/** Why reports were reopened. */
public enum ReopenReason {
    NAMED("by name"),
    FAILURE_KIND("by kind"),
    STALE("stale"),
    TASK_CHANGED("the task changed");

    private final String description;

    ReopenReason(String description) {
        this.description = description;
    }

    /** The reason when a person picks the reports. */
    public static ReopenReason ofRequest(boolean stale, boolean byKind) {
        return stale ? STALE : byKind ? FAILURE_KIND : NAMED;
    }

    /** As the audit shows it. */
    public String description() {
        return description;
    }

    /**
     * Whether a request that is repeated after a halt must skip the reports that the halted run has been through. Stale
     * reports need no such care: a report with a new ticket is no longer stale.
     */
    public boolean resumesHaltedRun() {
        return this == NAMED || this == FAILURE_KIND;
    }
}
