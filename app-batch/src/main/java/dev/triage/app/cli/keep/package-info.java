/** The commands that back a ledger up, and remove from it. */
@NullMarked
package dev.triage.app.cli.keep;

import org.jspecify.annotations.NullMarked;
