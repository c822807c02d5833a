package dev.triage.domain.intake.identity;

import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.ReportChange;
import org.jspecify.annotations.Nullable;

/**
 * What one reading of a report does to the ledger.
 *
 * @param before null for a new report
 */
public record ReportUpdate(Report report, @Nullable KnownReport before, KnownReport after, ReportChange change) {}
