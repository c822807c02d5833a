package dev.triage.standin.tracker;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The project behind a tracker's stand-in. A test changes it as people would. */
public final class StandInProject {
    /** Whose token it is. */
    public static final String ACCOUNT = "triage-bot";

    public static final List<String> PRIORITIES = List.of("Highest", "High", "Medium", "Low");

    public final NavigableMap<Integer, StandInIssue> issues = new TreeMap<>();
    public final Set<String> labels = new LinkedHashSet<>();
    public final List<String> components = new ArrayList<>(List.of("Cart", "Search"));

    /** What comments have set off: mentions, links to issues, quick actions, and mails to customers. */
    public final List<String> effects = new ArrayList<>();

    public InstantSource clock = InstantSource.system();
    public String defaultPriority = "Medium";
    public int largestPage = 100;
    public boolean mayWrite = true;

    /** Changes to labels succeed and do nothing. */
    public boolean dropsWrites;

    public boolean serviceProject;

    private int lastNumber;

    public StandInIssue open(String title, String body) {
        StandInIssue issue = new StandInIssue(++lastNumber, title, body, () -> clock.instant());
        issue.values("priority").add(defaultPriority);
        issues.put(issue.number, issue);
        return issue;
    }

    /** From the oldest change to the newest. */
    public List<StandInIssue> changedSince(Instant since) {
        return issues.values().stream()
                .filter(issue -> !issue.moved && !issue.updated.isBefore(since))
                .sorted(Comparator.comparing(issue -> issue.updated))
                .toList();
    }

    /** Markdown's escapes and entities are undone first, as the trackers do. */
    void noteEffects(String text, String pattern) {
        String shown = text.replaceAll("\\\\&", "\0").replace("&#64;", "@").replaceAll("\\\\(\\p{Punct})", "$1");
        Pattern.compile(pattern).matcher(shown).results().forEach(found -> effects.add(found.group()));
    }
}
