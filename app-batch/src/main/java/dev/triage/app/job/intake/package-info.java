/** The {@code intake} step: a reader over the source, the domain's rules as the processor, and a writer to the ledger. */
@NullMarked
package dev.triage.app.job.intake;

import org.jspecify.annotations.NullMarked;
