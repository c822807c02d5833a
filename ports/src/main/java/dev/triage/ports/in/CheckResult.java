package dev.triage.ports.in;

import dev.triage.domain.Resolved;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a check found, once the schema and the ledger had passed.
 *
 * @param call how the one small call ended
 * @param asToolCall the service refuses structured outputs, so the value was asked for as a tool call
 * @param cost of that call in US dollars, or null if it is unknown
 */
public record CheckResult(
        boolean builtInSchema,
        boolean ledgerExists,
        Resolved call,
        boolean asToolCall,
        @Nullable BigDecimal cost) {}
