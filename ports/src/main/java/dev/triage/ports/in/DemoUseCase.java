package dev.triage.ports.in;

import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RunTotals;
import java.util.List;

/** Runs the whole job on example reports and scripted answers, with no key and no network. */
public interface DemoUseCase {
    /** A run, and then a retry. Throws {@link InvalidInput} if the ledger exists already. */
    List<DemoPass> run(RunListener listener);

    /** The reports that one run worked on, as it left them. */
    record DemoPass(RunTotals totals, List<ReportHistory> reports) {}
}
