/** The ledger's record of Message Batches. */
@NullMarked
package dev.triage.db.batches;

import org.jspecify.annotations.NullMarked;
