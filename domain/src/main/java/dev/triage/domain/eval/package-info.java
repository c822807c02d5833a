/** How well a field of the tickets agrees with the labels that people gave. */
@NullMarked
package dev.triage.domain.eval;

import org.jspecify.annotations.NullMarked;
