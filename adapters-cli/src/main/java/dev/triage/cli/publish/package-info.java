/** The commands and options that put tickets back into a tracker. */
@NullMarked
package dev.triage.cli.publish;

import org.jspecify.annotations.NullMarked;
