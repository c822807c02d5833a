/** The ledger's side of similar reports: what the index reads, and what prompts show. */
@NullMarked
package dev.triage.db.similar;

import org.jspecify.annotations.NullMarked;
