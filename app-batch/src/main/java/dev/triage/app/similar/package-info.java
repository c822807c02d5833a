/** Searches for similar reports: for a person, and for the prompts of a run or a trial. */
@NullMarked
package dev.triage.app.similar;

import org.jspecify.annotations.NullMarked;
