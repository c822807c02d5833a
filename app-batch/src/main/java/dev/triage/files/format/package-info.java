/** One reader a format, each turning a file's bytes into raw records. */
@NullMarked
package dev.triage.files.format;

import org.jspecify.annotations.NullMarked;
