/** Answers questions about the ledger. Plain JDBC, since these commands are over before a framework would have loaded. */
@NullMarked
package dev.triage.db.audit;

import org.jspecify.annotations.NullMarked;
