/** When a report that has an outcome becomes due again, and when its ticket is out of date. */
@NullMarked
package dev.triage.domain.lifecycle;

import org.jspecify.annotations.NullMarked;
