package dev.triage.domain.next;

import dev.triage.domain.Labelled;

/** Why a call was made. */
public enum Purpose implements Labelled {
    FIRST,
    RETRY,
    CORRECTION,
    REOPENED
}
