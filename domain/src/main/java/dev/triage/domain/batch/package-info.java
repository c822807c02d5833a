/** What is known of a Message Batch, here and at the API, and how the two are matched. */
@NullMarked
package dev.triage.domain.batch;

import org.jspecify.annotations.NullMarked;
