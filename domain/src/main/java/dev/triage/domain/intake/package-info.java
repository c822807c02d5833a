/** Reports as they arrive, and the rule that tells a new report from a known one. */
@NullMarked
package dev.triage.domain.intake;

import org.jspecify.annotations.NullMarked;
