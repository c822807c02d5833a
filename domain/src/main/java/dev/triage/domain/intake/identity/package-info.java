/** Which known report a record is, and what it changes. */
@NullMarked
package dev.triage.domain.intake.identity;

import org.jspecify.annotations.NullMarked;
