/** From paths to characters: walking folders, unpacking, decoding, and the limits on each. */
@NullMarked
package dev.triage.files.io;

import org.jspecify.annotations.NullMarked;
