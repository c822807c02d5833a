/** What people decide about tickets, and how it is laid over the model's answers. */
@NullMarked
package dev.triage.domain.review;

import org.jspecify.annotations.NullMarked;
