/** One reader a format, each turning a file's bytes into raw records. */
@NullMarked
package dev.triage.app.intake.format;

import org.jspecify.annotations.NullMarked;
