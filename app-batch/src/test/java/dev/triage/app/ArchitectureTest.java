package dev.triage.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What each part may use, as allow-lists: a list of bans would miss the next library. Each rule is also seen to fail. */
class ArchitectureTest {
    private static final String DOMAIN_ONLY =
            "java.lang.. java.util.. java.time.. java.math.. org.jspecify.. dev.triage.domain.. ";
    private static final String PORTS_ONLY = DOMAIN_ONLY + "java.io.. java.nio.. dev.triage.ports.. ";

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.triage");

    private static final ArchRule NO_CYCLES =
            slices().matching("dev.triage.(**)").should().beFreeOfCycles();

    /** A flag, or a command in backquotes. The claude executable has flags of its own. */
    private static final Pattern COMMAND_LINE_WORDS = Pattern.compile("\"[^\"\\n]*(?:(?<=[ \"(])--[a-z]{2}|`triage )");

    enum Part {
        DOMAIN(
                "dev.triage.domain..",
                DOMAIN_ONLY + "java.nio java.nio.charset java.security java.text java.io",
                "java.sql.Connection"),
        PORTS("dev.triage.ports..", PORTS_ONLY + "javax.sql", "org.springframework.batch.core.step.Step"),
        SDK(
                "dev.triage.sdk..",
                PORTS_ONLY
                        + "java.net.. javax.net.. java.security.. com.anthropic.. software.amazon.awssdk.. com.google.auth.. com.fasterxml.jackson.. com.networknt.. com.github.victools.. tools.jackson..",
                "dev.triage.db.LedgerDatabases"),
        DB(
                "dev.triage.db..",
                PORTS_ONLY
                        + "java.sql.. javax.sql.. java.security.. java.net org.h2.. org.apache.lucene.. org.postgresql.. com.zaxxer.hikari org.flywaydb.. org.springframework.jdbc.. org.springframework.dao.. org.springframework.transaction.. org.springframework.core.. org.springframework.util..",
                "org.springframework.batch.core.step.Step"),
        FILES(
                "dev.triage.files..",
                PORTS_ONLY
                        + "java.net java.text java.security javax.xml.. tools.jackson.. org.apache.james.. org.dhatim.. org.jsoup.. org.apache.tika.. org.apache.poi..",
                "dev.triage.db.LedgerDatabases"),
        TRACKERS(
                "dev.triage.trackers..",
                PORTS_ONLY + "java.net.. javax.net.. okhttp3 okio tools.jackson.. com.samskivert.mustache",
                "dev.triage.db.LedgerDatabases"),
        CLI(
                "dev.triage.cli..",
                PORTS_ONLY
                        + "java.text java.security picocli org.snakeyaml.. tools.jackson.. org.jline.. com.samskivert.mustache",
                "dev.triage.app.run.RunService"),
        /** The packages below the wiring, which alone may name an adapter. */
        USE_CASES(
                "dev.triage.app.*..",
                PORTS_ONLY
                        + "java.sql javax.sql org.springframework.. org.aopalliance.. tools.jackson.. com.sun.management",
                "dev.triage.db.LedgerDatabases"),
        WIRING(
                "dev.triage.app",
                PORTS_ONLY + "javax.sql java.net com.sun.net.httpserver org.springframework.util dev.triage..",
                "picocli.CommandLine");

        final String home;
        final String allowed;
        final String forbiddenExample;

        Part(String home, String allowed, String forbiddenExample) {
            this.home = home;
            this.allowed = allowed;
            this.forbiddenExample = forbiddenExample;
        }

        ArchRule rule() {
            return classes()
                    .that()
                    .resideInAPackage(home)
                    .should()
                    .onlyDependOnClassesThat(resideInAnyPackage((allowed + " " + home).split(" "))
                            .or(describe(
                                    "primitive",
                                    type -> type.getBaseComponentType().isPrimitive())));
        }
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aPartUsesOnlyWhatItMay(Part part) throws IOException {
        part.rule().check(PRODUCT);

        String home = part.home.replace("*", "run").replace("..", "");
        JavaClasses planted = compile("package " + home + "; class Planted { " + part.forbiddenExample + " field; }");
        assertThatThrownBy(() -> part.rule().check(planted))
                .hasMessageContainingAll("Planted.field", part.forbiddenExample);
    }

    @Test
    void everyClassBelongsToAPart() throws IOException {
        ArchRule rule = classes()
                .should()
                .resideInAnyPackage(Stream.concat(
                                Stream.of(Part.values()).map(part -> part.home), Stream.of("dev.triage.standin.."))
                        .toArray(String[]::new));
        rule.check(PRODUCT);

        JavaClasses planted = compile("package dev.triage.util; class Planted {}");
        assertThatThrownBy(() -> rule.check(planted)).hasMessageContaining("dev.triage.util.Planted");
    }

    @Test
    void noPackagesFormACycle() throws IOException {
        NO_CYCLES.check(PRODUCT);

        JavaClasses planted = compile(
                "package dev.triage.hen; public interface Hen { dev.triage.hen.egg.Egg lay(); }",
                "package dev.triage.hen.egg; public interface Egg { dev.triage.hen.Hen hatch(); }");
        assertThatThrownBy(() -> NO_CYCLES.check(planted)).hasMessageContaining("Cycle detected");
    }

    @Test
    void aCommandCallsInboundPortsOnly() throws IOException {
        ArchRule rule = classes()
                .that()
                .resideInAPackage("dev.triage.cli..")
                .should()
                .onlyDependOnClassesThat(describe(
                        "are no outbound port, but for the reader of text files",
                        type -> !type.getPackageName().equals("dev.triage.ports.out")
                                || type.getSimpleName().equals("ConfigFileReader")));
        rule.check(PRODUCT);

        JavaClasses planted = compile("package dev.triage.cli; class Planted { dev.triage.ports.out.Ledger ledger; }");
        assertThatThrownBy(() -> rule.check(planted)).hasMessageContaining("Planted.ledger");
    }

    @Test
    void noTypeNameIsUsedTwice() throws IOException {
        assertThat(repeatedNames(PRODUCT)).isEmpty();
        assertThat(repeatedNames(compile("package a; class One { class Row {} }", "package b; class Row {}")))
                .containsExactly("Row");
    }

    @Test
    void onlyTheCommandLineNamesFlagsAndCommands() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            assertThat(files.filter(file ->
                                    file.toString().matches("\\.\\./(?!adapters-cli)[^/]+/src/main/java/.*\\.java"))
                            .filter(file -> !file.toString().matches(".*/(ClaudeLauncher|ClassDataWarmUp)\\.java")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readString(file))
                            .as("%s", file)
                            .doesNotContainPattern(COMMAND_LINE_WORDS));
        }
        assertThat(List.of("\"Name one with --db.\"", "\"See `triage list`.\""))
                .allMatch(COMMAND_LINE_WORDS.asPredicate());
    }

    private static List<String> repeatedNames(JavaClasses classes) {
        Set<String> seen = new HashSet<>();
        return classes.stream()
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.isEmpty() && !name.equals("package-info") && !seen.add(name))
                .toList();
    }

    private JavaClasses compile(String... sources) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none"));
        for (String source : sources) {
            String name = source.replaceFirst(".*?(?:class|interface) (\\w+).*", "$1");
            arguments.add(
                    Files.writeString(folder.resolve(name + ".java"), source).toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return new ClassFileImporter().importPath(folder);
    }
}
