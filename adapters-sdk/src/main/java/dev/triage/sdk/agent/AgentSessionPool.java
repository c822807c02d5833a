package dev.triage.sdk.agent;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** The live processes. There are never more of them than there have been callers at once. */
final class AgentSessionPool implements AutoCloseable {
    private final ClaudeLauncher launcher;
    private final ScratchHomeFolder scratch;
    private final Set<AgentSession> busy = new HashSet<>();
    private final Deque<AgentSession> idle = new ArrayDeque<>();
    private boolean closed;

    AgentSessionPool(ClaudeLauncher launcher, ScratchHomeFolder scratch) {
        this.launcher = launcher;
        this.scratch = scratch;
    }

    /** A process that is ready for a report. An idle one that turns out dead or uncleared is replaced. */
    AgentSession take(int maxTokens, long deadline) throws IOException, TimeoutException, InterruptedException {
        Optional<AgentSession> used = takeIdle(maxTokens);
        if (used.isPresent()) {
            try {
                return ready(used.get(), deadline);
            } catch (IOException e) {
                // No report was sent to it, so nothing is lost.
            }
        }
        return ready(launch(maxTokens), deadline);
    }

    synchronized void release(AgentSession session, boolean keep) {
        busy.remove(session);
        if (keep && !closed) {
            idle.addFirst(session);
        } else {
            session.child().close();
        }
        notifyAll();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized void awaitNoneBusy(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!closed && !busy.isEmpty() && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        List<ChildProcess> children = Stream.concat(busy.stream(), idle.stream())
                .map(AgentSession::child)
                .toList();
        children.forEach(ChildProcess::kill);
        children.forEach(ChildProcess::close);
        idle.clear();
        scratch.close();
        notifyAll();
    }

    private AgentSession ready(AgentSession session, long deadline)
            throws IOException, TimeoutException, InterruptedException {
        try {
            session.awaitReady(deadline);
            return session;
        } catch (IOException | TimeoutException | InterruptedException e) {
            release(session, false);
            throw e;
        }
    }

    private synchronized Optional<AgentSession> takeIdle(int maxTokens) {
        Optional<AgentSession> match = idle.stream()
                .filter(session -> session.maxTokens() == maxTokens)
                .findFirst();
        if (match.isPresent()) {
            idle.remove(match.get());
            busy.add(match.get());
        } else if (!idle.isEmpty()) {
            // It has another token cap, and makes way for the one that is about to start.
            idle.removeLast().child().close();
        }
        return match;
    }

    private synchronized AgentSession launch(int maxTokens) throws IOException {
        if (closed) {
            throw new IOException("the backend is closed");
        }
        AgentSession session = launcher.launch(scratch.newHome(), maxTokens);
        busy.add(session);
        return session;
    }
}
