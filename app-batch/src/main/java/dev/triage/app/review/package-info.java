/** The use cases in which people accept and correct tickets. */
@NullMarked
package dev.triage.app.review;

import org.jspecify.annotations.NullMarked;
