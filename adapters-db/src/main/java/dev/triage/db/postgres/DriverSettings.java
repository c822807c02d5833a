package dev.triage.db.postgres;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/** What the driver is told beside its URL: our defaults, the login, and whom to trust. */
final class DriverSettings {
    private DriverSettings() {}

    static Properties of(PostgresUrl url, Map<String, String> env) {
        Properties settings = new Properties();
        settings.setProperty("ApplicationName", "triage");
        settings.setProperty("tcpKeepAlive", "true");
        settings.setProperty("socketTimeout", "1200");
        settings.setProperty("logServerErrorDetail", "false"); // It would quote the rows of a statement that failed.
        copy(env.get("PGUSER"), settings, "user");
        copy(env.get("PGPASSWORD"), settings, "password");
        copy(env.get("TRIAGE_DB_PASSWORD"), settings, "password");
        settings.putAll(url.secrets());
        if (url.option("sslrootcert").equals("system")) {
            settings.setProperty("sslmode", "verify-full");
        }
        if (trustsWhatJavaTrusts(url)) {
            settings.setProperty("sslfactory", DefaultJavaSSLFactory.class.getName());
        }
        return settings;
    }

    /** The driver alone would insist on a file of root certificates, even for a server with a public one. */
    private static boolean trustsWhatJavaTrusts(PostgresUrl url) {
        boolean checksTheName = url.option("sslmode").equals("verify-full")
                || (url.option("sslmode").isEmpty() && url.option("ssl").equals("true"));
        return url.option("sslrootcert").equals("system")
                || (checksTheName
                        && (url.option("sslrootcert") + url.option("sslcert") + url.option("sslkey")).isEmpty()
                        && Files.notExists(Path.of(System.getProperty("user.home"), ".postgresql", "root.crt")));
    }

    private static void copy(@Nullable String variable, Properties settings, String setting) {
        // A secret that was written with `echo` ends in a line break.
        String value = variable == null ? "" : variable.replaceFirst("\\R$", "");
        if (!value.isEmpty()) {
            settings.setProperty(setting, value);
        }
    }
}
