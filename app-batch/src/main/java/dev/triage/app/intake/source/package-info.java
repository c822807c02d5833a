/** From paths to characters: walking folders, unpacking, decoding, and the limits on each. */
@NullMarked
package dev.triage.app.intake.source;

import org.jspecify.annotations.NullMarked;
