package dev.triage.app;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysFalse;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What each part may use, as allow-lists: a list of bans would miss the next library. */
class ArchitectureTest {
    private static final String VALUES =
            "java.lang.. java.util.. java.time.. java.math.. org.jspecify.. dev.triage.domain..";
    private static final String PORTS = VALUES + " dev.triage.ports..";
    private static final String FILES = " java.io.. java.nio..";

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.triage");

    enum Part {
        DOMAIN(
                "dev.triage.domain",
                VALUES + " java.nio java.nio.charset java.security java.text",
                "java.sql.Connection"),
        PORT("dev.triage.ports", PORTS + " java.io java.nio.file javax.sql", "tools.jackson.databind.JsonNode"),
        SDK(
                "dev.triage.sdk",
                PORTS + FILES
                        + " java.net.. javax.net.. java.security.. com.anthropic.. com.fasterxml.jackson.. com.networknt.. tools.jackson..",
                "dev.triage.db.jdbc.Database"),
        DB(
                "dev.triage.db",
                PORTS + FILES
                        + " java.sql.. javax.sql.. java.security.. java.net org.h2.. org.postgresql com.zaxxer.hikari org.flywaydb.. org.springframework.jdbc.. org.springframework.dao.. org.springframework.transaction.. org.springframework.core.. org.springframework.util",
                "org.springframework.batch.core.step.Step"),
        INTAKE(
                "dev.triage.files",
                VALUES + " dev.triage.ports.out" + FILES
                        + " java.net java.text java.security javax.xml.. tools.jackson.. org.apache.james.. org.dhatim.. org.jsoup.. org.mozilla..",
                "dev.triage.db.jdbc.Database"),
        JOB(
                "dev.triage.app.job",
                PORTS + " java.sql javax.sql org.springframework.. tools.jackson..",
                "dev.triage.db.jdbc.Database"),
        RENDER(
                "dev.triage.cli.render",
                PORTS + FILES + " java.text java.security tools.jackson.. org.jline.. com.samskivert.mustache",
                "dev.triage.cli.Shell"),
        WARM_UP(
                "dev.triage.app.warmup",
                PORTS + FILES
                        + " java.net com.sun.net.httpserver dev.triage.cli dev.triage.db org.springframework.util",
                "dev.triage.db.jdbc.Database"),
        /** Has the handle on a database, and leaves the adapters themselves to the classes named Wiring. */
        CLI(
                "dev.triage.cli",
                PORTS + FILES
                        + " javax.sql dev.triage.app.. dev.triage.files.. dev.triage.db picocli java.text java.security org.jline.. com.samskivert.mustache org.snakeyaml.. tools.jackson.. org.springframework.util com.sun.management",
                "dev.triage.db.h2.H2Database");

        final String home;
        final String allowed;
        final String forbiddenExample;

        Part(String home, String allowed, String forbiddenExample) {
            this.home = home;
            this.allowed = allowed;
            this.forbiddenExample = forbiddenExample;
        }

        ArchRule rule() {
            DescribedPredicate<JavaClass> wiring =
                    this == CLI ? JavaClass.Predicates.simpleNameEndingWith("Wiring") : alwaysFalse();
            return classes()
                    .that(resideInAnyPackage(home + "..").and(DescribedPredicate.not(wiring)))
                    .should()
                    .onlyDependOnClassesThat(resideInAnyPackage((allowed + " " + home + "..").split(" "))
                            .or(DescribedPredicate.describe(
                                    "primitive",
                                    type -> type.getBaseComponentType().isPrimitive())));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPartUsesOnlyWhatItMay(Part part) {
        part.rule().check(PRODUCT);
    }

    @Test
    void everyClassBelongsToAPart() {
        String[] homes = Stream.concat(
                        Stream.of(Part.values()).map(part -> part.home + ".."),
                        Stream.of("dev.triage.standin..", "dev.triage.app", "dev.triage.app.query"))
                .toArray(String[]::new);
        classes().should().resideInAnyPackage(homes).check(PRODUCT);
    }

    @ParameterizedTest
    @EnumSource
    void eachRuleCatchesAPlantedViolation(Part part, @TempDir Path folder) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Planted.java"),
                "package " + part.home + "; class Planted { " + part.forbiddenExample + " field; }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        JavaClasses planted = new ClassFileImporter().importPath(folder);
        assertThatThrownBy(() -> part.rule().check(planted))
                .hasMessageContainingAll("Planted.field", part.forbiddenExample);
    }
}
