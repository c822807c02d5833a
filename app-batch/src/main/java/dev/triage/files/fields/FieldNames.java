package dev.triage.files.fields;

import dev.triage.files.source.Notes;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks a field's name up in the table of roles, after the names that the user gave. */
public final class FieldNames {
    /** The table alone. */
    public static FieldNames usual() {
        return new FieldNames(null, null, List.of());
    }

    record Meaning(Role role, int rank) {}

    private static final int REMEMBERED = 10_000;

    private final Map<String, Meaning> meanings = new HashMap<>();
    private final Map<String, Optional<Meaning>> remembered = new HashMap<>();
    private final Map<Role, List<String>> chosen = new EnumMap<>(Role.class);

    public FieldNames(@Nullable String idField, @Nullable String titleField, List<String> bodyFields) {
        chosen.put(Role.ID, idField == null ? List.of() : List.of(idField));
        chosen.put(Role.TITLE, titleField == null ? List.of() : List.of(titleField));
        chosen.put(Role.BODY, bodyFields);
        for (Role role : Role.values()) {
            if (chosen(role).isEmpty()) {
                define(role, role.names());
            }
        }
        chosen.forEach(this::define);
    }

    private void define(Role role, List<String> names) {
        for (int rank = 0; rank < names.size(); rank++) {
            meanings.put(plain(names.get(rank)), new Meaning(role, rank));
        }
    }

    /** A name without its case, spacing and punctuation, or the wrapping that Jira and Azure DevOps put around it. */
    static String plain(String name) {
        StringBuilder plain = new StringBuilder();
        String lower = name.strip().toLowerCase(Locale.ROOT).replace("#", "number");
        for (int i = lower.startsWith("fields.") ? 7 : lower.startsWith("custom field") ? 12 : 0;
                i < lower.length();
                i++) {
            if (Character.isLetterOrDigit(lower.charAt(i)) || lower.charAt(i) == '{') {
                plain.append(lower.charAt(i));
            }
        }
        return plain.toString();
    }

    @Nullable
    Meaning meaningOf(String name) {
        if (remembered.size() > REMEMBERED) {
            remembered.clear();
        }
        return name.length() > 200
                ? null
                : remembered.computeIfAbsent(name, this::lookUp).orElse(null);
    }

    private Optional<Meaning> lookUp(String name) {
        Meaning meaning = meanings.get(plain(name));
        int dot = name.lastIndexOf('.');
        if (meaning != null || dot < 0) {
            return Optional.ofNullable(meaning);
        }
        // APIs wrap a value in an object, as in priority.name, and an environment's parts have names of any kind.
        boolean wrapped = name.endsWith(".name") || name.endsWith(".value");
        return Optional.ofNullable(meanings.get(plain(name.substring(0, dot))))
                .filter(parent -> wrapped || parent.role() == Role.ENVIRONMENT);
    }

    /** The names that the user gave for a role. */
    List<String> chosen(Role role) {
        return chosen.getOrDefault(role, List.of());
    }

    public boolean isKnown(String name) {
        return meaningOf(name) != null;
    }

    /** Whether a field of this name holds a report's title or body. */
    public boolean isText(String name) {
        Meaning meaning = meaningOf(name);
        return meaning != null && meaning.role().isText();
    }

    /** Whether a record has a title, or text and an id. A line of a log has only a message. */
    public boolean looksLikeAReport(RawRecord record) throws BadRecord {
        Fields fields = new Fields(record, this);
        return fields.has(Role.TITLE)
                || ((fields.has(Role.ID) || !chosen(Role.BODY).isEmpty())
                        && record.fields().stream().anyMatch(field -> isText(field.name())));
    }

    /** Why a table with these columns holds no reports, if so. */
    public Optional<String> objectionTo(List<String> columns) {
        List<String> present = columns.stream().map(FieldNames::plain).toList();
        return chosen.values().stream()
                .flatMap(List::stream)
                .filter(name -> !present.contains(plain(name)))
                .findFirst()
                .map(name -> "has no column \"" + name + "\". Its columns are: " + listed(columns))
                .or(() -> columns.stream().anyMatch(this::isText)
                        ? Optional.empty()
                        : Optional.of("has no column for a title or a body. Its columns are: " + listed(columns)
                                + ". Name them with --title-field and --body-field"));
    }

    /** Names for a message. They are cut short, as a table without a header has a report in their place. */
    static String listed(List<String> names) {
        return names.stream()
                .filter(name -> !name.isBlank())
                .distinct()
                .limit(40)
                .map(name -> Credentials.mask(Tidy.text(name), new Notes()).replaceAll("\\p{Cc}", " "))
                .map(name -> name.length() > 40 ? Tidy.text(name.substring(0, 40)) + "..." : name)
                .collect(Collectors.joining(", "));
    }
}
