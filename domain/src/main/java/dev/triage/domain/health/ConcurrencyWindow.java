package dev.triage.domain.health;

/** How many calls may be in flight. It grows with success and shrinks under pressure, like TCP's. */
public final class ConcurrencyWindow {
    public static final int LARGEST = 256;

    /** A night starts from idle, and the service limits how fast use may ramp up. */
    private static final int FIRST = 16;

    private static final double SHRINK = 0.7;
    private static final double QUICK_GROWTH = 2;
    private static final double CAREFUL_GROWTH = 0.1;

    private final int ceiling;
    private final boolean given;
    private final int sharers;
    private double size;
    private double growth = QUICK_GROWTH;

    private ConcurrencyWindow(int first, int ceiling, boolean given, int sharers) {
        this.sharers = sharers;
        this.size = first;
        this.ceiling = ceiling;
        this.given = given;
    }

    /** The user's own size: used from the first call, and reduced only by a rate limit. */
    public static ConcurrencyWindow of(int size) {
        return new ConcurrencyWindow(size, size, true, 1);
    }

    public static ConcurrencyWindow findingItsSize(int ceiling) {
        return new ConcurrencyWindow(Math.min(FIRST, ceiling), ceiling, false, 1);
    }

    /** For one of so many processes that call on the same account, each with an equal part of its rate limits. */
    public ConcurrencyWindow sharedBy(int processes) {
        return new ConcurrencyWindow(size(), ceiling, given, processes);
    }

    int sharers() {
        return sharers;
    }

    public int ceiling() {
        return ceiling;
    }

    int size() {
        return (int) size;
    }

    boolean yieldsToOverload() {
        return !given;
    }

    void grow() {
        size = Math.min(size + growth, ceiling);
    }

    void shrink() {
        size = Math.max(size * SHRINK, 1);
        growth = CAREFUL_GROWTH;
    }
}
