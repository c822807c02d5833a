/** Where a ledger lives, how it is created and migrated, and how it is copied. */
@NullMarked
package dev.triage.db;

import org.jspecify.annotations.NullMarked;
