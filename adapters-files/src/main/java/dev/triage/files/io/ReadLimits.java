package dev.triage.files.io;

import dev.triage.domain.intake.SourceRecord;

/** How much intake takes before it refuses. With these, any input fits a 256 MB heap. */
public final class ReadLimits {
    /** Characters of one record as it stands in the file. */
    public static final int RECORD_LENGTH = SourceRecord.MAX_LENGTH;

    /** Cells, values or elements in one record. */
    public static final int RECORD_VALUES = 200_000;

    public static final int NESTING = 100;

    /** A compressed file may always grow to {@link #FREE_EXPANSION} bytes, and beyond that this many times. */
    public static final int EXPANSION = 250;

    public static final int FREE_EXPANSION = 32 << 20;

    /** Bytes of the texts and styles that a workbook's sheets share, which are held in memory. */
    public static final int WORKBOOK_SHARED = 48 << 20;

    /** Bytes of an {@code .xls} file, or of the unpacked cells of an {@code .ods} file. These are held whole. */
    public static final int WHOLE_WORKBOOK = 24 << 20;

    /** Characters of the comments that a JSON file lists apart from its reports, which are held too. */
    public static final int LISTED_COMMENTS = 40_000_000;

    public static final String TOO_LARGE = SourceRecord.TOO_LARGE;

    public static final String TOO_DEEP = "is nested more than " + NESTING + " levels deep";

    private ReadLimits() {}
}
