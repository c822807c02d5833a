package dev.triage.ports.in;

import dev.triage.domain.Resolved;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a check found, once the schema and the ledger had passed.
 *
 * @param call how the one small call ended
 * @param cost of that call in US dollars, or null if it is unknown
 */
public record CheckResult(
        boolean builtInSchema,
        boolean ledgerExists,
        Resolved call,
        @Nullable BigDecimal cost) {}
