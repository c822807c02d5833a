/** The {@code publish} step: from tickets to their issues, and from people's changes there back to reviews. */
@NullMarked
package dev.triage.app.publish;

import org.jspecify.annotations.NullMarked;
