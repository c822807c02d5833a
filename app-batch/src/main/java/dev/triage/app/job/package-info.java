/** The Spring Batch job: files to ledger, then due reports to outcomes. */
@NullMarked
package dev.triage.app.job;

import org.jspecify.annotations.NullMarked;
