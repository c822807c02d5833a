/** Stores the reports that a source gave, and what it could not read. */
@NullMarked
package dev.triage.db.intake;

import org.jspecify.annotations.NullMarked;
