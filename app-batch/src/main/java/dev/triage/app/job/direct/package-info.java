/** The {@code triage} step of the backends that answer call by call: a window of calls that slides over the due reports. */
@NullMarked
package dev.triage.app.job.direct;

import org.jspecify.annotations.NullMarked;
