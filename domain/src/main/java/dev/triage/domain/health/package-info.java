/** The third rule: whether a run goes on, slows down, probes or halts. Time is passed in, and nothing here waits. */
@NullMarked
package dev.triage.domain.health;

import org.jspecify.annotations.NullMarked;
