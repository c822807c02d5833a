/** Trials: one sample of the ledger's reports, sent through several variants. */
@NullMarked
package dev.triage.app.trial;

import org.jspecify.annotations.NullMarked;
