/** The use cases that the engine offers, with their settings and results. */
@NullMarked
package dev.triage.ports.in;

import org.jspecify.annotations.NullMarked;
