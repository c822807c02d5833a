/** A chat's incoming webhook. */
@NullMarked
package dev.triage.trackers.webhook;

import org.jspecify.annotations.NullMarked;
