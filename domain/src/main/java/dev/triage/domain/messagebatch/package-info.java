/** What is known of a Message Batch, here and at the API, and how the two are matched. */
@NullMarked
package dev.triage.domain.messagebatch;

import org.jspecify.annotations.NullMarked;
