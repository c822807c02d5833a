package dev.triage.ports.audit;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The reports that a run worked on, by where it left them, and the sum of its known costs. */
public record RunTotals(
        long resolved,
        long retryable,
        long failed,
        @Nullable BigDecimal cost) {}
