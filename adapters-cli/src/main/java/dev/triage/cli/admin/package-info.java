/** The commands that back a ledger up, and remove from it. */
@NullMarked
package dev.triage.cli.admin;

import org.jspecify.annotations.NullMarked;
