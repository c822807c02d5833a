package dev.triage.cli.common;

/** The exit codes, which users' scripts rely on. */
public final class ExitCode {
    public static final int DONE = 0;

    /** Some reports are not resolved, or something could not be read. The rest was done. */
    public static final int INCOMPLETE = 1;

    /** Wrong usage, settings or schema. Nothing was sent. */
    public static final int USAGE = 2;

    /** Halted or stopped. The same command goes on from there. */
    public static final int HALTED = 3;

    public static final int BUSY = 4;

    private ExitCode() {}
}
