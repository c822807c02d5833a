/** Which reports are alike, and which of them a report may be shown. */
@NullMarked
package dev.triage.domain.similar;

import org.jspecify.annotations.NullMarked;
