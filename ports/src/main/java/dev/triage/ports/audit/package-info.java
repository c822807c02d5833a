/** What the ledger can tell about itself. */
@NullMarked
package dev.triage.ports.audit;

import org.jspecify.annotations.NullMarked;
