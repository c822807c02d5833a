/** The commands that read the ledger. Each gathers its answer, lets go of the database, and only then prints. */
@NullMarked
package dev.triage.cli.query;

import org.jspecify.annotations.NullMarked;
