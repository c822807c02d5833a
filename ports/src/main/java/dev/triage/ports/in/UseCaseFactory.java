package dev.triage.ports.in;

/** Makes the use cases for a ledger. Nothing is opened until one of them is called. */
public interface UseCaseFactory {
    /** The location is a folder, or a PostgreSQL URL. */
    UseCases forLedger(String location, Caller caller);

    static boolean isUrl(String location) {
        return location.startsWith("jdbc:") || location.contains("://");
    }
}
