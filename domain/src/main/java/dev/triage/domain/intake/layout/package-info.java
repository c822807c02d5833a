/** Finds a table's key, title and text by what its columns hold, and which of its rows make a report. */
@NullMarked
package dev.triage.domain.intake.layout;

import org.jspecify.annotations.NullMarked;
