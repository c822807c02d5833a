/** The demo, and its scripted answers. */
@NullMarked
package dev.triage.app.demo;

import org.jspecify.annotations.NullMarked;
