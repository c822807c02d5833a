/** Texts, Markdown and mail. */
@NullMarked
package dev.triage.files.text;

import org.jspecify.annotations.NullMarked;
