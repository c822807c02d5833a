package dev.triage.domain;

/**
 * What the model is asked to do: a draft-07 JSON Schema, as JSON text, and instructions.
 *
 * @param asksForDuplicate whether the ticket gains {@code duplicate_of}. A run's settings say so, and it makes no new version
 */
public record Task(String schema, String instructions, boolean asksForDuplicate) {
    public static final String DUPLICATE_OF_SCHEMA = """
            {"description":"The key of the earlier report with the same fault, or null.",\
            "anyOf":[{"type":"null"},{"type":"string"}]}""";

    public static final Task BUILT_IN = new Task("""
            {"type":"object","properties":{\
            "summary":{"type":"string","minLength":1},\
            "severity":{"type":"string","enum":["low","medium","high","critical"]},\
            "component":{"type":"string"},\
            "needs_human":{"type":"boolean"}},\
            "required":["summary","severity","component","needs_human"],"additionalProperties":false}""", """
            Turn the bug report into a triage ticket. Use only what the report says.
            summary: one line, in the report's language.
            severity: critical for an outage, data loss or a security hole; high for a main feature broken with no \
            workaround; medium for a fault with a workaround or in a minor feature; low for a cosmetic fault or a request.
            component: the part of the product that is affected, or "unknown".
            needs_human: true if the report is unclear, is no bug report, or involves security, privacy or money.""");

    public Task(String schema, String instructions) {
        this(schema, instructions, false);
    }

    public Task askingForDuplicate(boolean asks) {
        return new Task(schema, instructions, asks);
    }
}
