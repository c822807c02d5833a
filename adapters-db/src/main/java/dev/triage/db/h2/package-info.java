/** The embedded ledger: one H2 file in a folder that only its owner can read. */
@NullMarked
package dev.triage.db.h2;

import org.jspecify.annotations.NullMarked;
