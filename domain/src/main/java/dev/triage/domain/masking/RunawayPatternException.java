package dev.triage.domain.masking;

/** A team's pattern backtracks too much on a text, which therefore cannot be masked and must not be stored. */
public final class RunawayPatternException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message is stored, so it does not quote the pattern, which may spell a secret out. */
    RunawayPatternException(int number) {
        super("cannot be masked: mask pattern " + number
                + " backtracks too much on it. Simplify the pattern, or bound its repeats, as in \\w{1,40}");
    }
}
