/** What the backends share. */
@NullMarked
package dev.triage.sdk;

import org.jspecify.annotations.NullMarked;
