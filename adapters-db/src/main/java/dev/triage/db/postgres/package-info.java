/** The ledger on a PostgreSQL server. */
@NullMarked
package dev.triage.db.postgres;

import org.jspecify.annotations.NullMarked;
