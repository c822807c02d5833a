/** The ledger's record of Message Batches. */
@NullMarked
package dev.triage.db.messagebatch;

import org.jspecify.annotations.NullMarked;
