/** The first rule: what a reply comes to. */
@NullMarked
package dev.triage.domain.classify;

import org.jspecify.annotations.NullMarked;
