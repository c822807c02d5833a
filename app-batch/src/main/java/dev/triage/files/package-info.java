/** Reads files, folders and standard input into reports: {@code source} finds and decodes them, {@code format} splits them into records, and {@code fields} makes a report of each. */
@NullMarked
package dev.triage.files;

import org.jspecify.annotations.NullMarked;
