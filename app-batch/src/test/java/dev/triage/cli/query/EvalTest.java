package dev.triage.cli.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class EvalTest {
    private static final String MAP = "Blocker=critical,Major=medium,Trivial=";

    @RegisterExtension
    final Workspace user = new Workspace();

    /** The stand-in answers medium, high, critical and low for a, b, c and d. */
    @BeforeEach
    void triageLabelledReports() {
        user.write("in.csv", """
                key,title,priority,description
                a,A,Major,[[ref:a]]
                b,B,Major,[[ref:b]]
                c,C,Major,[[ref:c]]
                d,D,Blocker,[[ref:d]]
                e,E,Major,[[do:refusal]]
                f,F,Trivial,[[ref:f]]
                g,G,,[[ref:g]]
                """);
        user.triage("run", "in.csv").exits(1);
        user.write("later.csv", "key,title,priority\nh,H,Major\n");
        user.triage("import", "later.csv").exits(0);
    }

    @Test
    void accuracyStandsBesideTheBaselineAndALabelWithNoMeaningIsRefused() {
        assertThat(user.triage("eval", "--map", MAP).exits(0).out().replaceAll(" +", " "))
                .containsSubsequence(
                        "on 4 tickets",
                        "accuracy 25.0%",
                        "baseline 75.0%, by always answering medium",
                        "no ticket 20.0% (1 of 5",
                        "not tried 1",
                        "no label 1",
                        "left out 1",
                        "medium 0 1 1 1",
                        "critical 1 0 0 0",
                        "d critical low D",
                        "c medium critical C",
                        "b medium high B");
        assertThat(user.triage("eval").exits(2).err()).contains("4 Major", "1 Blocker", "--map Major=VALUE");
        assertThat(user.triage("eval", "--map", "Major=meduim").exits(2).err()).contains("'meduim' is not a value");
        assertThat(user.triage("eval", "--field", "component").exits(2).err())
                .contains("No report has a label named component");
    }

    @Test
    void staleTicketsAreNotScoredAndTheTaskAndModelAreNamed() {
        user.write("new.md", "Be brief.");
        user.triage("run", "--instructions", "new.md", "--model", "claude-sonnet-5-5")
                .exits(0);
        assertThat(user.triage("eval", "--map", MAP).exits(0).out().replaceAll(" +", " "))
                .contains("on 1 ticket", "task version 2", "model claude-sonnet-5-5 (1 ticket)", "stale 5 reports");

        user.write("new.md", "Be briefer.");
        user.triage("run", "--instructions", "new.md").exits(0);
        assertThat(user.triage("eval", "--map", MAP).exits(2).err()).contains("only stale tickets", "retry --stale");
    }

    @Test
    void aListAgreesIfAnyOfItsItemsIsAmongTheLabels() {
        user.write("s.json", """
                {"type":"object","additionalProperties":false,"required":["labels"],"properties":{
                "labels":{"type":"array","minItems":1,"items":{"enum":["cve"]}}}}""");
        user.write("l.csv", "key,title,labels\nx,X,\"cve, fs\"\ny,Y,CVE\n");
        user.triage("run", "l.csv", "--schema", "s.json", "--db", "lists").exits(0);
        assertThat(user.triage("eval", "--field", "labels", "--db", "lists")
                        .exits(0)
                        .out())
                .contains("100.0% (95%");
    }

    @Test
    void twoLedgersAreRefused() {
        assertThat(user.triage("eval", "--map", MAP, "--db", "other", "--db", "triage-db")
                        .exits(2)
                        .err())
                .contains("--db is given twice");
        user.triage("eval", "--map", MAP, "--db", "triage-db", "--db", "triage-db")
                .exits(0);
    }

    @Test
    void aFileOfLabelsIsReadAsPeopleSaveIt() {
        user.write("labels.csv", "\ufeffKey;Needs human\r\na;TRUE\r\nb; false\r\nc;\r\nzz;true\r\n");
        Workspace.Result result = user.triage(
                        "eval", "--field", "needs_human", "--labels", "labels.csv", "--format", "json")
                .exits(0);
        JsonNode figures = result.jsonLines().get(0);
        assertThat(figures.get("accuracy").asDouble()).isEqualTo(0.5);
        assertThat(figures.get("confusion")).hasToString("{\"false\":{\"true\":1},\"true\":{\"true\":1}}");
        assertThat(result.err()).contains("Passed over 1 key");
        user.write("twice.csv", "key,label\na,low\na,high\n");
        assertThat(user.triage("eval", "--labels", "twice.csv").exits(2).err()).contains("twice.csv, line 3");
        user.write("bare.csv", "a,low\nb,high\n");
        assertThat(user.triage("eval", "--labels", "bare.csv").exits(2).err()).contains("no column named key");
    }
}
