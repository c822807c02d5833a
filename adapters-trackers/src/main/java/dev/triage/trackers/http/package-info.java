/** The HTTP client that all trackers share: paging, pacing, retries and verdicts. */
@NullMarked
package dev.triage.trackers.http;

import org.jspecify.annotations.NullMarked;
