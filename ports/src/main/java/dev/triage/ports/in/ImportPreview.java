package dev.triage.ports.in;

import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.Report;
import java.util.List;

/**
 * What an import would find.
 *
 * @param first the first few of the reports
 * @param notes what was guessed, passed over or altered
 */
public record ImportPreview(long reports, List<Report> first, List<IntakeNote> notes, long problems) {}
