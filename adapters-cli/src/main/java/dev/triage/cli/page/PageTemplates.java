package dev.triage.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.triage.cli.render.TerminalText;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;

/** The templates. Only our own style and script go in unescaped, and the page's policy admits just those two, by digest. */
final class PageTemplates {
    private final Mustache.Compiler mustache = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withEscaper(text -> Escapers.HTML.escape(TerminalText.safe(text)))
            .withLoader(name -> new StringReader(template(name)));
    private final Template row = mustache.compile(template("row"));

    record InlineResource(String source) {
        String digest() throws NoSuchAlgorithmException {
            return "sha256-"
                    + Base64.getEncoder()
                            .encodeToString(MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8)));
        }
    }

    void write(ReportPage.PageSections sections, Writer out) {
        Map<String, InlineResource> inline = Map.of(
                "style", new InlineResource(resource("page.css")), "script", new InlineResource(resource("page.js")));
        mustache.compile(template("page")).execute(sections, inline, out);
    }

    int bytes(ReportTableRow listed) {
        return row.execute(listed).getBytes(UTF_8).length;
    }

    /** Without the indentation, which thousands of rows would repeat. */
    private static String template(String name) {
        return resource(name + ".mustache").replaceAll("(?m)^ +", "");
    }

    /** With line feeds, whatever the checkout has: a browser digests the text in that form. */
    private static String resource(String name) {
        try (InputStream in = requireNonNull(PageTemplates.class.getResourceAsStream("/page/" + name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
