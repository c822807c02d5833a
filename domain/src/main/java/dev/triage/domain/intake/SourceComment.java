package dev.triage.domain.intake;

/** A comment on a report. Only those of the kind {@link CommentKind#PERSON} are read. */
public record SourceComment(String text, CommentKind kind) {

    public enum CommentKind {
        PERSON,
        /** By {@code triage} or another program. */
        BOT,
        /** The tracker's own note, such as "changed the description". */
        SYSTEM,
        /** Hidden from some who can see the report. */
        INTERNAL
    }
}
