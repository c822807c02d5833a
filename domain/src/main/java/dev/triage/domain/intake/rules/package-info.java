/** The rules that turn a record of any source into a report. {@code IntakeRules} is the way in. */
@NullMarked
package dev.triage.domain.intake.rules;

import org.jspecify.annotations.NullMarked;
