/** What the engine needs from outside, each interface with its contract. */
@NullMarked
package dev.triage.ports.out;

import org.jspecify.annotations.NullMarked;
