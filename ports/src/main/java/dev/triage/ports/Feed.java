package dev.triage.ports;

import dev.triage.domain.InvalidInput;
import java.util.Locale;

/** One consumer of new tickets, such as a tracker or a chat. Each feed has its own marks. Letter case does not count. */
public record Feed(String name) {
    public static final Feed UNNAMED = new Feed("");

    public Feed {
        if (!name.matches("[\\w.-]{0,64}")) {
            throw new InvalidInput(
                    "'" + name + "' cannot be a feed's name. Use up to 64 of a to z, digits, '.', '_' and '-'.");
        }
        name = name.toLowerCase(Locale.ROOT);
    }
}
