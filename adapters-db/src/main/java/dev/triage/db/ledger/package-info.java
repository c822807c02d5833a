/** The writing side of the ledger, in SQL that H2 and PostgreSQL share: a class for each group of tables. */
@NullMarked
package dev.triage.db.ledger;

import org.jspecify.annotations.NullMarked;
