/** What calls cost, in US dollars and never rounded, and what a run may spend. */
@NullMarked
package dev.triage.domain.cost;

import org.jspecify.annotations.NullMarked;
