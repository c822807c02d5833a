package dev.triage.sdk.agent;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.RawResponse;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.RawResponse.NoResponse.Reason;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.TokenUsage;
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

    private static final RawResponse INTERRUPTED = new NoResponse(Reason.INTERRUPTED, "the call was interrupted");

    private final BackendSettings settings;
    private final AgentSessionPool pool;
    private final Thread exitHook = new Thread(this::closeAtExit, "claude-exit");

    private AgentBackend(BackendSettings settings, AgentSessionPool pool) {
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
        ClaudeLauncher launcher = new ClaudeLauncher(settings, claude, environment, extraVariables);
        ScratchHomeFolder scratch = scratch();
        AgentBackend backend = new AgentBackend(settings, new AgentSessionPool(launcher, scratch));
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
        long deadline =
                System.nanoTime() + settings.timeoutFor(request.maxTokens()).toNanos();
        Reply reply;
        try {
            AgentSession session = pool.take(request.maxTokens(), deadline);
            try {
                reply = session.ask(request.prompt(), deadline);
            } finally {
                pool.release(session, session.reusable());
            }
        } catch (IOException e) {
            reply = Reply.of(
                    new NoResponse(Reason.CUT_OFF, "the claude process did not start: " + e.getMessage()),
                    TokenUsage.NONE);
        } catch (TimeoutException e) {
            reply = Reply.of(settings.timedOut(request.maxTokens()), TokenUsage.NONE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            reply = Reply.of(INTERRUPTED, null);
        } catch (RuntimeException e) {
            reply = Reply.ofException(settings.scrub(e.toString()));
        }
        return reply.response() instanceof NoResponse && pool.isClosed()
                ? Reply.of(INTERRUPTED, reply.usage())
                : settings.priced(reply);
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

    private static ScratchHomeFolder scratch() {
        Path parent = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            return new ScratchHomeFolder(parent);
        } catch (IOException e) {
            throw new InvalidInput(
                    "The agent backend cannot make its scratch folder in " + parent
                            + ". Name a writable one with JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
                    e);
        }
    }
}
