/** One reader for each file format, which turns a file's bytes into records. */
@NullMarked
package dev.triage.files.format;

import org.jspecify.annotations.NullMarked;
