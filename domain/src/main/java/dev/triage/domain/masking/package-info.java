/** Replaces credentials in a text, before it is stored or sent. */
@NullMarked
package dev.triage.domain.masking;

import org.jspecify.annotations.NullMarked;
