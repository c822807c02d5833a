/** A loopback stand-in for the Claude API. It is no model: it answers in the schema's shape, and fails on demand. */
@NullMarked
package dev.triage.standin;

import org.jspecify.annotations.NullMarked;
