package dev.triage.ports.in;

import dev.triage.ports.audit.LedgerOverview;

/**
 * What an export gave its target.
 *
 * @param delivered whether the target delivered every ticket
 * @param overview the whole ledger at that moment, which tells how many reports have no ticket
 */
public record ExportResult(long tickets, boolean delivered, LedgerOverview overview) {}
