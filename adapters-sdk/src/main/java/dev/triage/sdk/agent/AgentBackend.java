package dev.triage.sdk.agent;

import dev.triage.domain.Ending;
import dev.triage.domain.Ending.Silence;
import dev.triage.domain.Ending.Silence.Cause;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Usage;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;

/** Puts each request to one of a pool of long-lived {@code claude} processes. The callers' number sets the pool's size. */
public final class AgentBackend implements Backend {
    private static final Duration START_UP = Duration.ofSeconds(60);
    /** Shutdown hooks run side by side, so this one leaves time for another to save the calls in flight. */
    private static final Duration EXIT_GRACE = Duration.ofSeconds(25);

    private static final Ending INTERRUPTED = new Silence(Cause.INTERRUPTED, "the call was interrupted");

    private final BackendSettings settings;
    private final Pool pool;
    private final Thread exitHook = new Thread(this::closeAtExit, "claude-exit");

    private AgentBackend(BackendSettings settings, Pool pool) {
        this.settings = settings;
        this.pool = pool;
        Runtime.getRuntime().addShutdownHook(exitHook);
    }

    /**
     * Checks the executable and starts the first process. It sends nothing to the API.
     *
     * @param claude a path, or a name to find on the environment's {@code PATH}
     * @param environment the operator's, of which only {@code PATH} and the proxy's variables are passed on
     * @param extraVariables the names of further ones to pass on
     * @throws InvalidInput if the executable is missing or old, or refuses the schema
     */
    public static AgentBackend start(
            BackendSettings settings, String claude, Map<String, String> environment, List<String> extraVariables) {
        Launcher launcher = new Launcher(settings, claude, environment, extraVariables);
        Scratch scratch = scratch();
        AgentBackend backend = new AgentBackend(settings, new Pool(launcher, scratch));
        try {
            long deadline = System.nanoTime() + START_UP.toNanos();
            launcher.checkVersion(scratch.newHome(), deadline);
            backend.pool.release(backend.pool.take(Request.FIRST_TOKEN_CAP, deadline), true);
            return backend;
        } catch (InvalidInput e) {
            backend.close();
            throw e;
        } catch (IOException | TimeoutException | InterruptedException e) {
            backend.close();
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            String cause = e instanceof IOException ? e.getMessage() : "it gave no answer";
            throw new InvalidInput(launcher.executable() + " does not start: " + cause, e);
        }
    }

    @Override
    public Reply call(Request request) {
        long deadline = System.nanoTime() + settings.timeout().toNanos();
        Reply reply;
        try {
            Session session = pool.take(request.maxTokens(), deadline);
            try {
                reply = session.ask(request.prompt(), deadline);
            } finally {
                pool.release(session, session.reusable());
            }
        } catch (IOException e) {
            reply = Reply.of(
                    new Silence(Cause.CUT_OFF, "the claude process did not start: " + e.getMessage()), Usage.NONE);
        } catch (TimeoutException e) {
            reply = Reply.of(settings.timedOut(), Usage.NONE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            reply = Reply.of(INTERRUPTED, null);
        }
        return reply.ending() instanceof Silence && pool.isClosed() ? Reply.of(INTERRUPTED, reply.usage()) : reply;
    }

    @Override
    public void close() {
        pool.close();
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException e) {
            // The JVM is exiting already.
        }
    }

    private void closeAtExit() {
        try {
            pool.awaitNoneBusy(EXIT_GRACE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        pool.close();
    }

    private static Scratch scratch() {
        Path parent = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            return new Scratch(parent);
        } catch (IOException e) {
            throw new InvalidInput(
                    "The agent backend cannot make its scratch folder in " + parent
                            + ". Name a writable one with JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
                    e);
        }
    }
}
