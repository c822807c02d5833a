/** The triage step, spread over worker processes by Spring Batch's remote partitioning. */
@NullMarked
package dev.triage.app.job.distributed;

import org.jspecify.annotations.NullMarked;
