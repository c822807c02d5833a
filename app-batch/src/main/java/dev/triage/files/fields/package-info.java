/** From a record's named fields to a report, whatever the format that held them. */
@NullMarked
package dev.triage.files.fields;

import org.jspecify.annotations.NullMarked;
