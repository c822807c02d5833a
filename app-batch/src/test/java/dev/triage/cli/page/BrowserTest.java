package dev.triage.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.triage.app.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import tools.jackson.databind.json.JsonMapper;

class BrowserTest {
    private static final String KEYS = "#reports tbody th";

    @RegisterExtension
    static final Browser browser = new Browser();

    @RegisterExtension
    final Workspace workspace = new Workspace();

    private Path page() {
        workspace.triage("report", "--out", "page.html").exits(0);
        return workspace.folder.resolve("page.html");
    }

    private void open() {
        browser.driver.get(page().toUri().toString());
    }

    @Test
    void theKeyboardAloneSearchesFiltersAndOpensAFailure() {
        // The stand-in makes a medium, b high, and d and h low.
        workspace.triage("run", workspace.reports("a", "b", "d", "big:toolong")).exits(1);
        workspace.triage("run", workspace.reports("h")).exits(0);
        open();

        browser.press(Keys.TAB, Keys.ENTER, Keys.TAB, "REPORT summary");
        assertThat(browser.visible(KEYS)).containsExactlyInAnyOrder("a", "b", "d", "h");
        browser.press(Keys.TAB, Keys.TAB, Keys.TAB, "low");
        assertThat(browser.visible(KEYS)).containsExactlyInAnyOrder("d", "h");
        assertThat(browser.visible("#count")).containsExactly("Showing 2 of 2 matching");
        browser.find("#run").sendKeys("The last");
        assertThat(browser.visible(KEYS)).containsExactly("h");

        browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
        assertThat(browser.visible(KEYS)).hasSize(5);
        browser.press("/", Keys.TAB, "Failed");
        assertThat(browser.visible(KEYS)).containsExactly("big");
        assertThat(browser.visible("#reports pre")).isEmpty();
        browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
        assertThat(browser.visible("#reports pre")).singleElement().asString().contains("prompt is too long");

        browser.press("/", "1033140");
        assertThat(browser.visible(KEYS)).containsExactly("big");
        browser.press(" nowhere");
        assertThat(browser.visible("#none")).containsExactly("No report matches.");
        assertThat(browser.console()).isEmpty();
    }

    @Test
    void aLongTableOpensInStepsAndWholeWithoutJavaScript() {
        workspace.triage("import", workspace.reports(60, "ok")).exits(0);
        open();
        assertThat(browser.visible(KEYS)).hasSize(50);
        browser.find("#more").sendKeys(Keys.ENTER);
        assertThat(browser.visible(KEYS)).hasSize(60);
        assertThat(browser.driver.switchTo().activeElement().getText()).startsWith("r51");

        browser.scripts(false);
        browser.driver.navigate().refresh();
        assertThat(browser.visible(KEYS)).hasSize(60);
        assertThat(browser.visible("input, select, button")).isEmpty();
    }

    @Test
    void markupStaysTextAndNothingIsRunOrFetched() throws IOException {
        String title = "</script><script>window.ran=1</script><img src=/image onerror=window.ran=1>";
        workspace.write(
                "reports.jsonl",
                JsonMapper.shared()
                        .writeValueAsString(Map.of(
                                "id", "k", "url", "javascript:window.ran=1", "title", title, "body", "[[do:markup]]")));
        workspace.triage("run", "reports.jsonl").exits(0);
        byte[] page = Files.readAllBytes(page());
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        server.start();
        try {
            browser.driver.get("http://localhost:" + server.getAddress().getPort() + "/page.html");
            assertThat(browser.visible("#reports p"))
                    .contains(title)
                    .anyMatch(it -> it.contains("<script>alert(1)</script>"));
            assertThat(browser.visible("#reports a")).isEmpty();
            assertThat(browser.console()).isEmpty();

            // Had the escaping failed, the policy would still hold.
            browser.driver.executeAsyncScript("""
                    const image = new Image();
                    image.onerror = () => arguments[0]();
                    image.src = '/image';
                    try { document.body.appendChild(document.createElement('script')).text = 'window.ran=1'; } catch {}""");
            assertThat(browser.driver.executeScript("return window.ran")).isNull();
            assertThat(requests).containsExactly("/page.html");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void itFitsAPhoneFollowsADarkThemeAndPrintsLight() {
        String name = "x".repeat(150);
        workspace.write(
                "schema.json",
                "{\"type\":\"object\",\"properties\":{\"%1$s\":{\"enum\":[\"%1$s\"]},\"%1$s2\":{\"type\":\"string\"}}}"
                        .formatted(name));
        workspace
                .triage("run", workspace.reports(name, "b:toolong"), "--schema", "schema.json")
                .exits(1);
        browser.width(340);
        open();
        browser.driver.executeScript("document.querySelectorAll('details').forEach(it => it.open = true)");
        assertThat((Long) browser.driver.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(340);

        String ink = browser.find("h1").getCssValue("color");
        browser.media("screen", "dark");
        assertThat(browser.find("h1").getCssValue("color")).isNotEqualTo(ink);
        browser.media("print", "dark");
        assertThat(browser.find("h1").getCssValue("color")).isEqualTo(ink);
        assertThat(browser.visible("input, select, button")).isEmpty();
    }

    @Test
    void aListFieldHasAFilter() {
        workspace.write("schema.json", """
                {"type":"object","properties":{"labels":{"type":"array","items":{"enum":["ui","docs","cve","perf"]}}}}""");
        workspace
                .triage("run", workspace.reports("a", "b", "c"), "--schema", "schema.json")
                .exits(0);
        workspace.triage("review", "a", "labels=ui,cve").exits(0);
        open();
        browser.find(".choice").sendKeys("cve");
        assertThat(browser.visible(KEYS)).containsExactlyInAnyOrder("a", "b");
    }
}
