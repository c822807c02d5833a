package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.masking.CredentialMasker;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a field's role by its name. Names that the user chose replace the usual ones. For one thread at a time. */
public final class FieldNameMatcher {
    record FieldMeaning(FieldRole role, int rank) {}

    private static final int REMEMBERED = 10_000;

    private final Map<String, FieldMeaning> meanings = new HashMap<>();
    private final Map<String, Optional<FieldMeaning>> remembered = new HashMap<>();
    private final Map<FieldRole, List<String>> chosen = new EnumMap<>(FieldRole.class);

    public FieldNameMatcher(IntakeOptions options) {
        chosen.put(FieldRole.ID, Stream.ofNullable(options.idField()).toList());
        chosen.put(FieldRole.TITLE, Stream.ofNullable(options.titleField()).toList());
        chosen.put(FieldRole.BODY, options.bodyFields());
        for (FieldRole role : FieldRole.values()) {
            if (chosen(role).isEmpty()) {
                define(role, role.names());
            }
        }
        chosen.forEach(this::define);
    }

    private void define(FieldRole role, List<String> names) {
        for (int rank = 0; rank < names.size(); rank++) {
            meanings.put(RecordField.plainName(names.get(rank)), new FieldMeaning(role, rank));
        }
    }

    @Nullable
    FieldMeaning meaningOf(String name) {
        if (remembered.size() > REMEMBERED) {
            remembered.clear();
        }
        return name.length() > 200
                ? null
                : remembered.computeIfAbsent(name, this::lookUp).orElse(null);
    }

    private Optional<FieldMeaning> lookUp(String name) {
        FieldMeaning meaning = meanings.get(RecordField.plainName(name));
        int dot = name.lastIndexOf('.');
        if (meaning != null || dot < 0) {
            return Optional.ofNullable(meaning);
        }
        // APIs wrap a value in an object, as in priority.name, and an environment's parts have names of any kind.
        boolean wrapped = name.endsWith(".name") || name.endsWith(".value");
        return Optional.ofNullable(meanings.get(RecordField.plainName(name.substring(0, dot))))
                .filter(parent -> wrapped || parent.role() == FieldRole.ENVIRONMENT);
    }

    /** The names that the user gave for a role. */
    List<String> chosen(FieldRole role) {
        return chosen.getOrDefault(role, List.of());
    }

    public boolean isKnown(String name) {
        return meaningOf(name) != null;
    }

    /** Whether a field of this name holds a report's title or body. */
    public boolean isText(String name) {
        FieldMeaning meaning = meaningOf(name);
        return meaning != null && meaning.role().isText();
    }

    /** Whether a record has a title, or text and an id. A line of a log has only a message. */
    public boolean looksLikeAReport(SourceRecord record) {
        Set<FieldRole> roles = record.fields().stream()
                .flatMap(field -> Stream.ofNullable(meaningOf(field.name())))
                .map(FieldMeaning::role)
                .collect(Collectors.toSet());
        return roles.contains(FieldRole.TITLE)
                || ((roles.contains(FieldRole.ID) || !chosen(FieldRole.BODY).isEmpty())
                        && roles.stream().anyMatch(FieldRole::isText));
    }

    /** A name that the user chose and that is not among these columns. */
    public Optional<String> missingFrom(List<String> columns) {
        List<String> present = columns.stream().map(RecordField::plainName).toList();
        return chosen.values().stream()
                .flatMap(List::stream)
                .filter(name -> !present.contains(RecordField.plainName(name)))
                .findFirst();
    }

    /** Names for a message. They are cut short, as a table without a header has a report in their place. */
    public static String listed(List<String> names) {
        return names.stream()
                .filter(name -> !name.isBlank())
                .distinct()
                .limit(40)
                .map(name ->
                        CredentialMasker.mask(TextNormalizer.normalize(name)).replaceAll("\\p{Cc}", " "))
                .map(name -> name.length() > 40 ? TextNormalizer.normalize(name.substring(0, 40)) + "..." : name)
                .collect(Collectors.joining(", "));
    }
}
