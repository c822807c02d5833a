/** Issue trackers, as a source of reports and a target for tickets. */
@NullMarked
package dev.triage.trackers;

import org.jspecify.annotations.NullMarked;
