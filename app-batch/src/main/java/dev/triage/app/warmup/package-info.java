/** What the launcher runs once, to make the class-data archive that later commands start from. */
@NullMarked
package dev.triage.app.warmup;

import org.jspecify.annotations.NullMarked;
