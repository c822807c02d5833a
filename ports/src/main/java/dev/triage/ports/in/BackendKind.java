package dev.triage.ports.in;

import dev.triage.domain.LowerCaseEnum;

/** The ways to reach the model. */
public enum BackendKind implements LowerCaseEnum {
    /** Direct calls to the Messages API. */
    MESSAGES,
    /** The Agent SDK's {@code claude} executable. */
    AGENT,
    /** Message Batches: half the price, within a day. */
    BATCHES
}
