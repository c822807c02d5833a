package dev.triage.domain.retry;

import dev.triage.domain.LowerCaseEnum;

/** Why a call was made. */
public enum AttemptPurpose implements LowerCaseEnum {
    FIRST,
    RETRY,
    CORRECTION,
    REOPENED
}
