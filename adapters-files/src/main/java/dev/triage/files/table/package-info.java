/** Tables and forms, from delimited text, workbooks and documents. */
@NullMarked
package dev.triage.files.table;

import org.jspecify.annotations.NullMarked;
