/** People's reviews, and the tickets that result when they are laid over the model's answers. */
@NullMarked
package dev.triage.db.review;

import org.jspecify.annotations.NullMarked;
