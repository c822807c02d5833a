package dev.triage.domain.intake;

import java.time.Instant;

/**
 * Says that a file was read whole and without a problem, so that it need not be read again. It follows the file's reports.
 *
 * @param options the reading options in force, since other options may find other reports
 */
public record FileStamp(String file, long size, Instant modifiedAt, String options) implements IntakeItem {}
