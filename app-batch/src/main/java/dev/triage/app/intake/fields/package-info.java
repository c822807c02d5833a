/** From a record's named fields to a report, whatever the format that held them. */
@NullMarked
package dev.triage.app.intake.fields;

import org.jspecify.annotations.NullMarked;
