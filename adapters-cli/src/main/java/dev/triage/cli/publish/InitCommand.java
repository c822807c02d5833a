package dev.triage.cli.publish;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.ExitCode;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.publish.ValueMapping;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.TrackerUseCases.StarterSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;

@Command(description = "Write triage.yml and a schema with a tracker's own labels. Overwrites nothing.")
public final class InitCommand implements Callable<Integer> {
    private static final String SETTINGS = "triage.yml";
    private static final String SCHEMA = "schema.json";

    private final CliEnvironment cli;

    @Parameters(paramLabel = "URL", description = "The project, such as https://github.com/OWNER/REPOSITORY.")
    String address = "";

    public InitCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        TrackerUrl url = TrackerUrl.parse(address);
        for (String name : List.of(SETTINGS, "triage.yaml", SCHEMA)) {
            if (Files.exists(cli.path(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new InvalidInput(
                        cli.path(name) + " is there already, so nothing was written. Move it, or use another folder.");
            }
        }
        StarterSetup setup = cli.useCases("init", "triage-db").trackers().suggest(url);
        create(SCHEMA, setup.schema() + "\n");
        create(SETTINGS, settings(url, setup));
        cli.say("Wrote " + SETTINGS + " and " + SCHEMA + ". Read them, and take out what the model should not decide.");
        if (!setup.leftOut().isEmpty()) {
            cli.say("Left out, as only people can tell: " + String.join(", ", setup.leftOut()) + ".");
        }
        cli.say("Next: `triage run --sample 20`, and then `triage publish --dry-run`.");
        return ExitCode.DONE;
    }

    private void create(String name, String text) {
        try {
            Files.writeString(cli.path(name), text, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new InvalidInput("Cannot write " + cli.path(name) + ": " + e.getMessage(), e);
        }
    }

    private static String settings(TrackerUrl url, StarterSetup setup) {
        List<ValueMapping> mappings = setup.publish().mappings();
        boolean labels = mappings.stream().allMatch(mapping -> mapping.target() == IssueField.LABELS);
        String heading = labels
                ? "  # The ticket's field, and its label. * is the field's value; a list gives a label for each item.\n  labels:\n"
                : "  # The ticket's field, and the issue's. To rename values, add: values: {critical: Highest}\n  fields:\n";
        return """
                # What `triage run` reads when it is given no path. The token comes from the environment.
                tracker: %s

                # The ticket's fields, and what each may hold.
                schema: %s

                # What `triage publish` and `triage run --publish` write. Nothing else ever writes to the tracker.
                # A label or a field that a person has set, changed or removed is left alone.
                publish:
                %s  # One comment on each issue, edited in place: a Mustache template. Take the line out for no comment.
                  comment: %s

                # The most issues that one run changes, newest first.
                # max-writes: 200
                """.formatted(
                url,
                SCHEMA,
                mappings.isEmpty()
                        ? ""
                        : heading + mappings.stream().map(InitCommand::line).collect(Collectors.joining()),
                quoted(String.valueOf(setup.publish().comment())));
    }

    private static String line(ValueMapping mapping) {
        String value = mapping.target() != IssueField.LABELS
                ? "{to: " + mapping.target().label() + "}"
                : mapping.names().entrySet().stream()
                        .map(name -> name.getKey().equals("*")
                                ? quoted(name.getValue())
                                : "{" + name.getKey() + ": " + quoted(name.getValue()) + "}")
                        .collect(Collectors.joining());
        return "    " + mapping.field() + ": " + value + "\n";
    }

    /** A JSON string is a YAML string. */
    private static String quoted(String text) {
        return JsonMapper.shared().writeValueAsString(text);
    }
}
