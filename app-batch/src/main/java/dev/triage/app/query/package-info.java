/** The use cases that read a ledger. */
@NullMarked
package dev.triage.app.query;

import org.jspecify.annotations.NullMarked;
