/** Workbooks and Word documents. Each format has a class of its own, so that its library loads only when a file needs it. */
@NullMarked
package dev.triage.files.office;

import org.jspecify.annotations.NullMarked;
