/** The {@code intake} step: a reader that puts a source through the domain's rules, and a writer to the ledger. */
@NullMarked
package dev.triage.app.job.intake;

import org.jspecify.annotations.NullMarked;
