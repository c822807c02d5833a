/** The commands that run the job, with their options and what they print. */
@NullMarked
package dev.triage.cli.run;

import org.jspecify.annotations.NullMarked;
