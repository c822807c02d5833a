/** The second rule: what becomes of a report after an attempt. It reads only what the ledger stores. */
@NullMarked
package dev.triage.domain.retry;

import org.jspecify.annotations.NullMarked;
