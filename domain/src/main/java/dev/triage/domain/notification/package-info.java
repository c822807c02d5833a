/** What a chat is told about runs and tickets. */
@NullMarked
package dev.triage.domain.notification;

import org.jspecify.annotations.NullMarked;
