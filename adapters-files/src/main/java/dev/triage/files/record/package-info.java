/** What the readers of all formats share. */
@NullMarked
package dev.triage.files.record;

import org.jspecify.annotations.NullMarked;
