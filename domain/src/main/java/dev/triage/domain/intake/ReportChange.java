package dev.triage.domain.intake;

import dev.triage.domain.LowerCaseEnum;

/** What a report that arrives means for the ledger. */
public enum ReportChange implements LowerCaseEnum {
    NEW,
    /** New, although another report has its key: nothing shows that the two are one. */
    NAMESAKE,
    /** Its title or body is one that the ledger has not seen. */
    REVISED,
    /** It went back to an earlier text, whose outcome stands again. */
    RESTORED,
    UNCHANGED,
    /** The ledger has a newer text. */
    OUTDATED,
    /** It was forgotten, and stays so. */
    FORGOTTEN
}
