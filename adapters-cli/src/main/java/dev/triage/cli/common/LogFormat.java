package dev.triage.cli.common;

import dev.triage.cli.render.JsonText;
import dev.triage.cli.render.NamedValues;
import dev.triage.cli.render.TerminalText;
import dev.triage.domain.LowerCaseEnum;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** How a message looks on stderr. */
public enum LogFormat implements LowerCaseEnum {
    TEXT,
    JSON;

    String line(String level, String message) {
        return this == TEXT
                ? TerminalText.safe(message)
                : JsonText.of(new NamedValues()
                        .with(
                                "time",
                                Instant.now().truncatedTo(ChronoUnit.MILLIS).toString())
                        .with("level", level)
                        .with("message", message.strip())
                        .map());
    }
}
