/** Files, folders and standard input as a source: {@code io} finds and decodes them, and {@code format} splits them into records. */
@NullMarked
package dev.triage.files;

import org.jspecify.annotations.NullMarked;
