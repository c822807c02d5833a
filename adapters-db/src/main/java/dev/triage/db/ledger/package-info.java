/** The writing side of the ledger, in SQL that H2 and PostgreSQL share: a store for each of its ports. */
@NullMarked
package dev.triage.db.ledger;

import org.jspecify.annotations.NullMarked;
