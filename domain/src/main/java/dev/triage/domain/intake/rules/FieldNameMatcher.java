package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.ColumnUse;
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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a field's role by its name. Names that the user chose replace the usual ones. For one thread at a time. */
public final class FieldNameMatcher {
    record FieldMeaning(FieldRole role, int rank) {}

    private static final int REMEMBERED = 10_000;

    /** Names for a title or a body that people also give to a column of ids. */
    private static final Set<String> AMBIGUOUS = Set.of("issue", "bug", "defect", "problem", "report", "bugreport");

    /** Trackers' fields that repeat the report's text, or are about something else. */
    private static final Pattern IRRELEVANT = Pattern.compile(
            "(?:project|parent|epic|sprint|milestone|cycle|repository|raw|watchers|attachment|logwork|inward|outward).*"
                    + "|(?:body|description|title)(?:html|text)|.*(?:whiteboard|development)");

    private final Map<String, FieldMeaning> meanings = new HashMap<>();
    private final Map<String, Optional<FieldMeaning>> remembered = new HashMap<>();
    private final Map<FieldRole, List<String>> chosen = new EnumMap<>(FieldRole.class);

    public FieldNameMatcher(IntakeOptions options) {
        chosen.put(FieldRole.ID, Stream.ofNullable(options.idField()).toList());
        chosen.put(FieldRole.TITLE, Stream.ofNullable(options.titleField()).toList());
        chosen.put(FieldRole.BODY, options.bodyFields());
        for (FieldRole role : FieldRole.values()) {
            if (chosen(role).isEmpty()) {
                define(role, role.plainNames());
            }
        }
        chosen.forEach((role, names) ->
                define(role, names.stream().map(RecordField::plainName).toList()));
    }

    private void define(FieldRole role, List<String> names) {
        for (int rank = 0; rank < names.size(); rank++) {
            // Without its accent, a name in another language may repeat a better one.
            meanings.put(names.get(rank), new FieldMeaning(role, names.indexOf(names.get(rank))));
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

    public boolean isChosen(FieldRole role) {
        return !chosen(role).isEmpty();
    }

    /** The names that the user gave, as one text. */
    public String choices() {
        return chosen.values().toString();
    }

    public Optional<FieldRole> roleOf(String name) {
        return Optional.ofNullable(meaningOf(name)).map(FieldMeaning::role);
    }

    /** A field's role by the use that was guessed for it, else by its name. */
    public @Nullable FieldRole roleOf(RecordField field) {
        FieldMeaning meaning = meaningOf(field);
        return meaning == null ? null : meaning.role();
    }

    @Nullable
    FieldMeaning meaningOf(RecordField field) {
        ColumnUse use = field.use();
        if (use == null) {
            return meaningOf(field.name());
        }
        return switch (use) {
            case KEY -> new FieldMeaning(FieldRole.ID, 0);
            case TITLE -> new FieldMeaning(FieldRole.TITLE, 0);
            case TEXT -> new FieldMeaning(FieldRole.OTHER_TEXT, 0);
            case DETAIL -> new FieldMeaning(FieldRole.OTHER_DETAIL, 0);
            case LEFT_OUT -> null;
        };
    }

    public boolean isAmbiguous(String name) {
        return AMBIGUOUS.contains(RecordField.plainName(name))
                && !isChosen(FieldRole.TITLE)
                && !isChosen(FieldRole.BODY);
    }

    /** Whether a field is the body, or Bugzilla's first comment, which stands for it. */
    public boolean isBody(RecordField field) {
        return roleOf(field) == FieldRole.BODY || field.name().equals("comments.text");
    }

    /** A nested field, such as {@code milestone.description}, belongs to another thing. */
    public static boolean isTheReportsOwn(String name) {
        return outerName(name).equals(name)
                && !IRRELEVANT.matcher(RecordField.plainName(name)).matches();
    }

    /** The name of the object that a nested field is in, else its own. Jira's {@code fields} is no such object. */
    public static String outerName(String name) {
        int dot = name.indexOf('.', name.startsWith("fields.") ? "fields.".length() : 0);
        return dot < 0 || dot == name.length() - 1 || name.contains(" ") ? name : name.substring(0, dot);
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
                .flatMap(field -> Stream.ofNullable(meaningOf(field)))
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
