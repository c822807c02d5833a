/** The triage step on the Message Batches API: send what is due, watch the open batches, collect those that end. */
@NullMarked
package dev.triage.app.job.messagebatch;

import org.jspecify.annotations.NullMarked;
