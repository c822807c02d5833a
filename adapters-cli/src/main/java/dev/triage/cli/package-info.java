/** The command line. A command calls one use case, prints, and returns an exit code. */
@NullMarked
package dev.triage.cli;

import org.jspecify.annotations.NullMarked;
