/** Decides what to write to an issue, and what people have decided there. {@link PublishingRule} is the way in. */
@NullMarked
package dev.triage.domain.publish;

import org.jspecify.annotations.NullMarked;
