/** The commands that read the ledger. Each gathers its answer, lets go of the database, and only then prints. */
@NullMarked
package dev.triage.app.cli.look;

import org.jspecify.annotations.NullMarked;
