package dev.triage.app.similar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimilarTest {
    static final String ISSUES = """
            id,title,body,status,created
            late,Upload to the bucket fails,It fails in S3AFileSystem.rename every time,Open,2026-03-01
            early,Renaming fails,"at org.example.fs.S3AFileSystem.rename(S3AFileSystem.java:7)",Closed,2026-01-01
            other,Logo is blurry,The zebralogo fails to scale,Open,2026-02-01
            ja1,ログイン画面で認証エラー,パスワードを入力すると落ちる,Open,2026-01-05
            ja2,認証エラーでログインできない,昨日から発生,Open,2026-03-05
            """;

    @RegisterExtension
    final Workspace user = new Workspace();

    @BeforeEach
    void importIssues() {
        user.env.remove("ANTHROPIC_API_KEY");
        read(ISSUES);
    }

    @Test
    void onlyEarlierReportsAreListedBestFirst() {
        assertThat(user.triage("similar", "late", "--format", "csv")
                        .exits(0)
                        .out()
                        .lines())
                .satisfiesExactly(
                        header -> assertThat(header).endsWith("key,rank,similar_key,score,title,is_closed"),
                        first -> assertThat(first).matches("late,1,early,0\\.\\d+,Renaming fails,true"),
                        second -> assertThat(second).matches("late,2,other,0\\.\\d+,Logo is blurry,false"));
        assertThat(similar("early")).isEmpty();
        assertThat(similar("--all", "--limit", "1")).containsExactly("late early", "other early", "ja2 ja1");
        assertThat(similar("--state", "resolved")).isEmpty();
    }

    @Test
    void aTextFindsAnIdentifierByItsParts() {
        assertThat(like("file systems")).containsExactlyInAnyOrder("early", "late");
        assertThat(like("ﾛｸﾞｲﾝ")).containsExactlyInAnyOrder("ja1", "ja2");
        assertThat(like("noise ".repeat(40_000) + "zebralogo")).containsExactly("other");
        assertThat(like("?!")).isEmpty();
    }

    @Test
    void aQuestionThatCannotBeAnsweredPrintsNoRows() {
        assertThat(user.triage("similar", "latte", "--format", "json").exits(2).out())
                .isEmpty();
        user.triage("similar").exits(2);
        user.triage("similar", "late", "--all").exits(2);
        user.pipe("text", "similar", "-", "late").exits(2);
        user.pipe(" ", "similar", "-").exits(2);
    }

    @Test
    void theIndexFollowsEditsAndTheirUndoing() {
        assertThat(like("zebralogo")).containsExactly("other");

        read(ISSUES.replace("zebralogo", "giraffe") + "added,A giraffe,,Open,2026-04-01\n");
        assertThat(like("zebralogo")).isEmpty();
        assertThat(like("giraffe")).containsExactly("added", "other");

        read(ISSUES.replace("id,title", "updated,id,title").replaceAll("\n(?=.)", "\n2099-01-01,"));
        assertThat(like("zebralogo")).containsExactly("other");
    }

    @ParameterizedTest
    @CsvSource({"deleted, ''", "flipped, .cfs", "flipped, segments", "cut, .cfs"})
    void aMissingOrDamagedIndexIsRebuilt(String damage, String name) throws IOException {
        String whole = user.triage("similar", "--all").exits(0).out();
        for (Path file : indexFiles()) {
            byte[] bytes = Files.readAllBytes(file);
            if (damage.equals("deleted")) {
                Files.delete(file);
            } else if (file.getFileName().toString().contains(name)) {
                bytes[bytes.length / 2] ^= 1;
                Files.write(file, damage.equals("cut") ? Arrays.copyOf(bytes, 100) : bytes);
            }
        }

        assertThat(user.triage("similar", "--all").exits(0).out()).isEqualTo(whole);
    }

    @Test
    void theIndexOfAnotherLedgerIsNotTrusted() throws IOException {
        similar("--all");
        Files.delete(user.folder.resolve("triage-db/ledger.mv.db"));
        read(ISSUES.replace("zebralogo", "giraffe"));

        assertThat(like("giraffe")).containsExactly("other");
    }

    @Test
    void theIndexIsPrivateAndForgets() throws IOException {
        similar("--all");
        assertThat(indexBytes()).contains("zebralogo");
        assertThat(indexFiles())
                .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------")));

        user.triage("forget", "other").exits(0);

        assertThat(indexBytes()).doesNotContain("zebralogo");
        assertThat(similar("late")).containsExactly("late early");
        assertThat(indexBytes()).doesNotContain("zebralogo");
    }

    @Test
    void pruningRemovesTheTextsFromTheIndexsFiles() throws IOException {
        similar("--all");
        assertThat(indexBytes()).contains("zebralogo");

        user.env.put("ANTHROPIC_API_KEY", Workspace.KEY);
        user.triage("run").exits(0);
        user.triage("prune", "--before", "2999-01-01").exits(0);

        assertThat(indexBytes()).doesNotContain("zebralogo");
        assertThat(like("zebralogo")).isEmpty();
        assertThat(indexBytes()).doesNotContain("zebralogo");
    }

    @Test
    void anIndexThatForgetCouldNotReachIsRebuiltAtItsNextUse() throws IOException {
        similar("--all");
        Path index = user.folder.resolve("triage-db/index");
        Files.move(index, user.folder.resolve("elsewhere"));
        user.triage("forget", "other").exits(0);
        Files.move(user.folder.resolve("elsewhere"), index);

        similar("late");

        assertThat(indexBytes()).doesNotContain("zebralogo");
    }

    private void read(String csv) {
        user.write("issues.csv", csv);
        user.triage("import", "issues.csv", "--source", "shop").exits(0);
    }

    private List<String> similar(String... args) {
        String[] command = Stream.concat(Stream.of("similar", "--format", "jsonl"), Stream.of(args))
                .toArray(String[]::new);
        return user.triage(command).exits(0).jsonLines().stream()
                .map(row ->
                        row.get("key").asString() + " " + row.get("similar_key").asString())
                .toList();
    }

    private List<String> like(String text) {
        return user.pipe(text, "similar", "-", "--format", "jsonl").exits(0).jsonLines().stream()
                .map(row -> row.get("similar_key").asString())
                .toList();
    }

    private List<Path> indexFiles() throws IOException {
        try (Stream<Path> files = Files.list(user.folder.resolve("triage-db/index"))) {
            return files.toList();
        }
    }

    private String indexBytes() throws IOException {
        StringBuilder bytes = new StringBuilder();
        for (Path file : indexFiles()) {
            bytes.append(Files.readString(file, StandardCharsets.ISO_8859_1));
        }
        return bytes.toString();
    }
}
