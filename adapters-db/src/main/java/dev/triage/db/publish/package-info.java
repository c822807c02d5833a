/** The tables of trackers' issues and of the writes to them. */
@NullMarked
package dev.triage.db.publish;

import org.jspecify.annotations.NullMarked;
