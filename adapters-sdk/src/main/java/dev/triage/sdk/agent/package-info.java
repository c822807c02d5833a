/** The backend on the Claude Agent SDK's engine, the {@code claude} executable, which speaks JSON lines. */
@NullMarked
package dev.triage.sdk.agent;

import org.jspecify.annotations.NullMarked;
