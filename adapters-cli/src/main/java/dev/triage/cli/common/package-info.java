/** What all commands share: the process around them, the common options, and the wording of advice. */
@NullMarked
package dev.triage.cli.common;

import org.jspecify.annotations.NullMarked;
