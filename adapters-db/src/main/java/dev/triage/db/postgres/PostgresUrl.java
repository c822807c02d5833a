package dev.triage.db.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.InvalidInput;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.PGProperty;

/**
 * A URL as a user typed it, taken apart into what may be shown and what may not. Only the first part ever reaches the
 * driver as a URL, so none of its messages can quote a password.
 */
public final class PostgresUrl {
    private static final String SCHEME = "(?:jdbc:)?postgres(?:ql)?://";
    private static final String PLACE =
            "(?<place>(?:(?:[\\w.-]++|\\[[\\w:.%]++])(?::\\d{1,5})?,?)++)(?:/(?<database>[^/?@;&=]*))?(?:\\?(?<options>.*))?";
    private static final Pattern PLAIN = Pattern.compile(SCHEME + PLACE);
    private static final Pattern WITH_LOGIN = Pattern.compile(SCHEME + "(?<user>[^:/?]+)(?::(?<secret>.*))?@" + PLACE);
    private static final Pattern ANY_PASSWORD = Pattern.compile("(?i)password=|pwd=");

    /** The names that libpq, and so a provider's dashboard, gives to the driver's options. */
    private static final Map<String, String> LIBPQ_NAMES = Map.of(
            "channel_binding",
            "channelBinding",
            "connect_timeout",
            "connectTimeout",
            "application_name",
            "ApplicationName");

    private final List<String> options = new ArrayList<>();
    private final String address;
    private final Properties secrets = new Properties();

    public PostgresUrl(String typed) {
        Matcher parts = PLAIN.matcher(typed);
        if (!parts.matches()) {
            parts = WITH_LOGIN.matcher(typed);
            if (!parts.matches()) {
                throw malformed();
            }
            options.add("user=" + URLEncoder.encode(decoded(parts.group("user")), UTF_8));
            if (parts.group("secret") != null) {
                secrets.setProperty("password", decoded(parts.group("secret").replace("+", "%2B")));
            }
        }
        for (String option :
                Objects.requireNonNullElse(parts.group("options"), "").split("&", -1)) {
            String[] pair = option.split("=", 2);
            String name = pair[0].toLowerCase(Locale.ROOT);
            if (pair.length == 2 && (name.equals("password") || name.equals("sslpassword"))) {
                secrets.setProperty(name, decoded(pair[1]));
            } else if (pair.length == 2 && LIBPQ_NAMES.containsKey(name)) {
                options.add(LIBPQ_NAMES.get(name) + "=" + pair[1]);
            } else if (PGProperty.forName(pair[0]) != null) {
                options.add(option);
            } else if (!option.isEmpty()) {
                throw malformed(); // Perhaps the rest of a password with & in it.
            }
        }
        address = "jdbc:postgresql://" + parts.group("place") + "/"
                + Objects.requireNonNullElse(parts.group("database"), "");
        if (ANY_PASSWORD.matcher(with(options)).find()) {
            throw malformed();
        }
    }

    Properties secrets() {
        return secrets;
    }

    /** Empty if the URL does not have it. */
    String option(String name) {
        return options.stream()
                .filter(option -> option.startsWith(name + "="))
                .map(option -> decoded(option.substring(name.length() + 1)))
                .reduce("", (earlier, later) -> later);
    }

    /** Without the schema, which the driver would send at login, where PgBouncer refuses it. */
    String forDriver() {
        return with(options.stream()
                .filter(option -> !option.startsWith("currentSchema="))
                .toList());
    }

    @Override
    public String toString() {
        return with(options);
    }

    private String with(List<String> chosen) {
        return address + (chosen.isEmpty() ? "" : "?" + String.join("&", chosen));
    }

    /** A password with a bare % in it was meant as it stands. */
    private static String decoded(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return text;
        }
    }

    private static InvalidInput malformed() {
        return new InvalidInput("The database's URL is not understood. Give it as"
                + " jdbc:postgresql://HOST:PORT/DATABASE?user=NAME, with no options but the JDBC driver's"
                + " (such as sslmode and currentSchema), and the password in TRIAGE_DB_PASSWORD.");
    }
}
