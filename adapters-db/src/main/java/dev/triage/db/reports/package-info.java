/** The SQL about reports that the ledger's writing and reading sides share. Conditions are on {@code revision r}. */
@NullMarked
package dev.triage.db.reports;

import org.jspecify.annotations.NullMarked;
