package dev.triage.files.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;

/** Knows the files that triage writes or is set up with, which often lie beside the reports. */
public final class OwnFileDetector {
    private static final String LEDGER = "ledger.mv.db";
    private static final Set<String> LEDGER_PARTS = Set.of(LEDGER, "ledger.draft", "lock", "address", "to-erase");
    private static final Set<String> SETTINGS = Set.of("triage.yml", "triage.yaml");

    private static final Pattern START = Pattern.compile(
            String.join(
                    "|",
                    // Exported tickets: the schema's fields stand between our columns.
                    "\\W*+key\\W++url\\W[^\\n]*\\breport_id(?:\\W++change)?[\"\\r ]*+(?:\\n|$)",
                    "[\\[\\s]*+\\{\\s*+\"key\":[^\\n]{0,600}?\\s*+\"url\":.*\"report_id\":",
                    // A run's results.
                    "\\{\"key\":[^\\n]{0,600}?,\"ok\":(?:true,\"value\"|false,\"kind\")",
                    // The page.
                    "<!doctype html>.{0,400}require-trusted-types-for 'script'\">\\s*+<meta http-equiv=\"x-dns",
                    // A schema.
                    "\\s*+\\{\\s*+\"\\$schema\"\\s*+:\\s*+\"https?://json-schema\\.org/"),
            Pattern.DOTALL);

    private OwnFileDetector() {}

    public static boolean isOwnFile(Path file) {
        try {
            return SETTINGS.contains(String.valueOf(file.getFileName()))
                    || START.matcher(ByteSource.of(file).peek(16_384)).lookingAt();
        } catch (IOException e) {
            return false; // Reading it will name the cause.
        }
    }

    /** By name, since a ledger may share its folder with reports. */
    static boolean isPartOfALedger(Path file) {
        return LEDGER_PARTS.contains(String.valueOf(file.getFileName())) && Files.exists(file.resolveSibling(LEDGER));
    }

    static boolean holdsALedger(Path folder) {
        return Files.exists(folder.resolve(LEDGER));
    }
}
