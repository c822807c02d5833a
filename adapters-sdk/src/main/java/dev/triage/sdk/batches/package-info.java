/** The Message Batches API, on the requests and replies of the Messages backend. */
@NullMarked
package dev.triage.sdk.batches;

import org.jspecify.annotations.NullMarked;
