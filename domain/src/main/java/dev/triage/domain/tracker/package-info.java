/** What all issue trackers have in common: their addresses, an issue's values and history, and the writes to it. */
@NullMarked
package dev.triage.domain.tracker;

import org.jspecify.annotations.NullMarked;
