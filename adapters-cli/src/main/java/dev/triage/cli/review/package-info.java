/** The command with which people accept and correct tickets. */
@NullMarked
package dev.triage.cli.review;

import org.jspecify.annotations.NullMarked;
