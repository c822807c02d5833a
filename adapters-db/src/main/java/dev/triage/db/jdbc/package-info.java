/** What every part of the ledger needs from a database, whichever kind it is. */
@NullMarked
package dev.triage.db.jdbc;

import org.jspecify.annotations.NullMarked;
