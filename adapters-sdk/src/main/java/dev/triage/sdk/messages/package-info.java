/** The backend on the Messages API. */
@NullMarked
package dev.triage.sdk.messages;

import org.jspecify.annotations.NullMarked;
