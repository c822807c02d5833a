package dev.triage.cli.common;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import org.jspecify.annotations.Nullable;

/** Each {@link Remedy} in the command line's words. */
public final class RemedyText {
    private RemedyText() {}

    public static String append(String message, @Nullable Remedy remedy) {
        return append(message, remedy, "");
    }

    public static String of(InvalidInput refusal) {
        return append(String.valueOf(refusal.getMessage()), refusal.remedy().orElse(null), refusal.subject());
    }

    private static String append(String message, @Nullable Remedy remedy, String subject) {
        return remedy == null
                ? message
                : message + (message.contains("\n") ? "\n" : " ") + of(remedy).formatted(subject);
    }

    public static String of(Remedy remedy) {
        return switch (remedy) {
            case NAME_A_LEDGER -> "Name one with --db, or start one with `triage run PATH`.";
            case NAME_A_FOLDER -> "--db names the folder of a ledger.";
            case MOVE_TO_POSTGRES ->
                "Give --db jdbc:postgresql://HOST/DATABASE; `triage copy --to` moves a ledger there.";
            case RAISE_TIME_LIMIT -> "Narrow it, or raise --time-limit.";
            case LIST_VIEWS -> "`triage sql` with no query lists them.";
            case LIST_KEYS -> "`triage list` shows the keys.";
            case NAME_BY_ID -> "Name one with --id.";
            case NAME_ANOTHER_OUTPUT -> "Give --out another name.";
            case NAME_EXECUTABLE -> "Or give its path with --claude.";
            case USE_AGENT_BACKEND -> "Or use --backend agent.";
            case NAME_ID_FIELD -> "See --id-field.";
            case NAME_TEXT_FIELDS -> "Name them with --title-field and --body-field.";
            case NAME_ENCODING -> "If that is wrong, give --encoding.";
            case NAME_BODY_FIELDS -> "Give --body-field for each column to send.";
            case SKIP_CLOSED -> "--skip closed leaves them out.";
            case SKIP_CONFIDENTIAL -> "--skip confidential leaves them out.";
            case SKIP_NONE -> "--skip none sends them.";
            case RETRY_STALE -> "`triage retry --stale` redoes them.";
            case RUN_WITHOUT_SAMPLE -> "A run without --sample sends them.";
            case TRY_ELSEWHERE ->
                "`triage trial` tries a task and changes nothing. Or give the sample a --db of its own.";
            case ABANDON_MESSAGE_BATCH -> "Or give it up with `triage cancel --abandon`.";
            case RAISE_BUDGET -> "To send all at once, raise --budget.";
            case USE_MESSAGE_BATCHES -> "--no-wait needs --backend batches.";
            case RUN_WITHOUT_WORKERS -> "Leave out --distributed.";
            case TRY_THE_DEMO -> "`triage demo` needs none.";
            case GIVE_PRICE ->
                "Give its price, in dollars a million tokens, as --price %s=INPUT/OUTPUT, or run with --budget none.";
        };
    }
}
