/** Reads what changed in a project since the last time, and misses nothing. */
@NullMarked
package dev.triage.trackers.read;

import org.jspecify.annotations.NullMarked;
