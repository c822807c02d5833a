package dev.triage.domain;

/** What the model is asked to do: a draft-07 JSON Schema, as JSON text, and instructions. */
public record Task(String schema, String instructions) {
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
}
