/** The Message Batches API, on the requests and replies of the Messages backend. */
@NullMarked
package dev.triage.sdk.messagebatch;

import org.jspecify.annotations.NullMarked;
