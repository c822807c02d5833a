/** The use cases that look after a ledger. */
@NullMarked
package dev.triage.app.admin;

import org.jspecify.annotations.NullMarked;
