/** The two front doors, {@code Triage} for a Java program and {@code Main} for the command line, and the wiring behind both. */
@NullMarked
package dev.triage.app;

import org.jspecify.annotations.NullMarked;
